import type { AddToCartResult, QuantityStatus } from '../../domain/entities/index.js';
import { ANONYMOUS_SHOPPER } from '../../domain/purchase/shopper-rights.js';
import { assertCount } from '../shared/arguments.js';
import { RequiredParameterError, ResponseError } from '../shared/errors.js';
import { createQueue } from '../shared/queue.js';
import type { CallOptions, SessionCapability, ShopAdapter } from '../shop-adapter.js';
import type { VendureAdapterOptions } from './options.js';
import {
  activeCustomer,
  addItem,
  adjustLine,
  orderLines,
  removeLine,
  type Outcome,
} from './order-operations.js';
import { createShopApi, type Operation } from './shop-api.js';
import { activeOrder, toCart } from './to-cart.js';
import { createVendureCatalogue } from './vendure-catalogue.js';

function assertAccepted(outcome: Outcome) {
  if (outcome.__typename === 'Order') return;

  const answer = { status: 200, body: outcome, code: outcome.errorCode };
  throw new ResponseError(`Cortado: Vendure refused the change: ${outcome.message}`, answer);
}

/** `before` and `wanted` are quantities of the line. `reached` is what short stock left it at. */
function toResult(
  outcome: Outcome,
  { before, wanted, reached }: Record<'before' | 'wanted' | 'reached', number>,
): AddToCartResult {
  const { maxItems, quantityAvailable } = outcome;
  let quantityStatus: QuantityStatus | undefined;

  if (quantityAvailable !== undefined) {
    quantityStatus = { limitType: 'STOCK', limit: reached };
    if (reached > before) quantityStatus.addedQuantity = reached - before;
  } else if (maxItems !== undefined) {
    // Vendure has one error for both limits. Where this line alone passes it, both readings hold.
    const limitType = wanted > maxItems ? 'MAX_ORDER_VOLUME' : 'CART_SIZE';
    quantityStatus = { limitType, limit: maxItems };
  }
  if (quantityStatus) return { success: false, error: { quantityStatus } };

  assertAccepted(outcome);
  return { success: true };
}

/** Vendure's Shop API, for one channel, currency and language. On a server, make one a request. */
export function createVendureAdapter(
  settings: VendureAdapterOptions,
): ShopAdapter & { session: SessionCapability } {
  if (!settings.url) throw new RequiredParameterError('url');
  if (!settings.currency) throw new RequiredParameterError('currency');

  const api = createShopApi(settings);
  // Reads wait too: any of them can start a session, and two at once would make two carts.
  const enqueue = createQueue();
  const inTurn = <Value>(options: CallOptions | undefined, task: () => Promise<Value>) =>
    enqueue(task, options?.signal);

  const readOwn = async <Value>(operation: Operation<Value>, options?: CallOptions) =>
    api.mayHaveSession() ? api.run(operation, {}, options) : null;
  const readLines = async (options?: CallOptions) =>
    (await readOwn(orderLines, options))?.lines ?? [];
  const findLine = async (tcm: string, options?: CallOptions) =>
    (await readLines(options)).find(({ productVariant }) => productVariant.id === tcm);

  return {
    catalogue: createVendureCatalogue(api, settings),

    cart: {
      getCount: (options) =>
        inTurn(options, async () =>
          (await readLines(options)).reduce((count, { quantity }) => count + quantity, 0),
        ),

      getCart: (options) =>
        inTurn(options, async () =>
          toCart(await readOwn(activeOrder(settings), options), settings),
        ),

      add: ({ tcm, quantity }, options) =>
        inTurn(options, async () => {
          assertCount('quantity', quantity);
          const before = (await findLine(tcm, options))?.quantity ?? 0;
          const outcome = await api.run(addItem, { id: tcm, quantity }, options);
          // Here the field counts what was added.
          const reached = before + Math.max(outcome.quantityAvailable ?? 0, 0);

          return toResult(outcome, { before, wanted: before + quantity, reached });
        }),

      setQuantity: ({ tcm, quantity }, options) =>
        inTurn(options, async () => {
          assertCount('quantity', quantity);
          const line = await findLine(tcm, options);
          if (!line) throw new Error(`Cortado: article "${tcm}" is not in the cart.`);

          const outcome = await api.run(adjustLine, { id: line.id, quantity }, options);
          // Here the same field is the line's new quantity.
          const reached = outcome.quantityAvailable ?? quantity;

          return toResult(outcome, { before: line.quantity, wanted: quantity, reached });
        }),

      remove: ({ tcm }, options) =>
        inTurn(options, async () => {
          const line = await findLine(tcm, options);
          if (line) assertAccepted(await api.run(removeLine, { id: line.id }, options));
        }),
    },

    session: {
      getShopper: (options) =>
        inTurn(options, async () => {
          const customer = await readOwn(activeCustomer, options);
          const known = customer && {
            isRemembered: true,
            isLoggedIn: true,
            name: customer.firstName,
          };

          return { ...ANONYMOUS_SHOPPER, ...known };
        }),
    },
  };
}
