import * as v from 'valibot';
import type { AddToCartResult } from '../../domain/entities/index.js';
import { quantityStatus } from '../schemas/cart.js';
import { assertCount } from '../shared/arguments.js';
import { ResponseError } from '../shared/errors.js';
import { createQueue } from '../shared/queue.js';
import type { CallOptions, CartCapability, CartLine } from '../shop-adapter.js';
import type { CartClient } from './cart-client-types.js';
import { createCartClient, newIdempotencyKey } from './create-cart-client.js';
import type { ServiceOptions } from './service.js';
import type { Session } from './session.js';

type CartTask<Value> = (client: CartClient) => Promise<Value>;

function unlessAlreadyGone(error: unknown) {
  if (!(error instanceof ResponseError && error.code === 'NOT_IN_CART')) throw error;
}

/** A limit is an answer. Every other failure stays one. */
async function resultOf(change: Promise<void>, added = () => 0): Promise<AddToCartResult> {
  try {
    await change;
    return { success: true };
  } catch (error) {
    const body = error instanceof ResponseError && error.status === 400 && error.body;
    const limit = v.safeParse(v.object({ quantityStatus }), body);
    if (!limit.success) throw error;

    if (added() > 0) limit.output.quantityStatus.addedQuantity = added();
    return { success: false, error: limit.output };
  }
}

/** Everything that writes to the cart, behind one queue. */
export function createRestCart(settings: ServiceOptions, session: Session) {
  const enqueue = createQueue();
  const withClient =
    <Value>(task: CartTask<Value>) =>
    (token: string | undefined) =>
      task(createCartClient({ ...settings, token }));

  const read = <Value>(task: CartTask<Value>) => session.read(withClient(task));
  const write = (options: CallOptions | undefined, task: CartTask<void>) =>
    enqueue(() => session.write(withClient(task), options?.signal), options?.signal);

  // An add that failed may have arrived all the same. Its next try goes under the same key.
  const keysOfFailedAdds = new Map<string, string>();

  async function addOnce(name: string, attempt: (key: string) => Promise<AddToCartResult>) {
    const key = keysOfFailedAdds.get(name) ?? newIdempotencyKey();
    keysOfFailedAdds.delete(name);

    return attempt(key).catch((error: unknown) => {
      keysOfFailedAdds.set(name, key);
      throw error;
    });
  }

  /** Whoever edits the cart has seen what it holds, so a later add is a new one. */
  function edit(options: CallOptions | undefined, task: CartTask<void>) {
    keysOfFailedAdds.clear();
    return write(options, task);
  }

  async function add(line: CartLine, options?: CallOptions, storeId?: string) {
    const { tcm: id, quantity, isGiftCard } = line;
    assertCount('quantity', quantity);

    return addOnce(JSON.stringify([id, quantity, storeId]), (key) => {
      let addedCards = 0;
      const change = write(options, async (client) => {
        if (!isGiftCard)
          return client.addArticle({ id, quantity, storeId, idempotencyKey: key }, options);

        // The service takes gift cards one at a time.
        for (; addedCards < quantity; addedCards += 1)
          await client.addGiftCard({ id, idempotencyKey: `${key}-${addedCards}` }, options);
      });
      return resultOf(change, () => addedCards);
    });
  }

  const cart: CartCapability = {
    getCount: (options) => read((client) => client.getArticleCount(options)),
    getCart: (options) => read((client) => client.getCart({}, options)),
    add: (line, options) => add(line, options),

    async setQuantity({ tcm, quantity }, options) {
      assertCount('quantity', quantity);

      return resultOf(
        edit(options, (client) => client.updateArticle({ oldId: tcm, quantity }, options)),
      );
    },

    remove: ({ tcm, isGiftCard }, options) =>
      edit(options, (client) =>
        client[isGiftCard ? 'deleteGiftCard' : 'deleteArticle']({ id: tcm }, options),
      ).catch(unlessAlreadyGone),
  };

  return {
    cart,
    addForStore: (line: CartLine & { storeId: string }, options?: CallOptions) =>
      add(line, options, line.storeId),
    addSubscription: (subscriptionId: string, options?: CallOptions) =>
      resultOf(write(options, (client) => client.putSubscription({ subscriptionId }, options))),
  };
}
