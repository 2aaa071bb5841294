import { cart as cartSchema } from '../schemas/cart.js';
import { parseWith } from '../schemas/fields.js';
import {
  check,
  ensure,
  ensureEqual,
  rejectionOf,
  UNKNOWN_ID,
  type ContractCheck,
  type ContractOptions,
} from './check.js';
import { linesIn, sampleProduct } from './samples.js';

const SUCCESS = { success: true };

const limitCheck = ({ createAdapter, overLimit }: ContractOptions) =>
  overLimit &&
  check('cart: a limit is an answer, and says what was added', createAdapter, async ({ cart }) => {
    const result = await cart.add(overLimit);
    ensure(!result.success && result.error !== 'unknown', 'A limit should give a quantityStatus.');

    const { limitType, limit, addedQuantity = 0 } = result.error.quantityStatus;
    ensure(limitType && limit < overLimit.quantity, 'It should name the limit that was passed.');
    ensureEqual('The count', await cart.getCount(), addedQuantity);
  });

export function cartChecks(options: ContractOptions): ContractCheck[] {
  const { createAdapter, productId } = options;

  return [
    check("cart: a new visitor's is empty", createAdapter, async (adapter) => {
      const { numberOfArticles, articles, totalSum } = await adapter.cart.getCart();

      ensureEqual('The count', await adapter.cart.getCount(), 0);
      ensureEqual('Its count, lines and sum', [numberOfArticles, articles, totalSum], [0, [], 0]);
    }),

    check("cart: adds at the catalogue's price", createAdapter, async (adapter) => {
      const { article, tcm } = await sampleProduct(adapter, productId);
      ensureEqual('The result', await adapter.cart.add({ tcm, quantity: 2 }), SUCCESS);

      const cart = await adapter.cart.getCart();
      parseWith(cartSchema, cart, (problem) => new Error(`The cart is not valid (${problem}).`));
      const [line] = cart.articles;
      ensureEqual('The lines', await linesIn(adapter), [[tcm, 2]]);
      ensureEqual('Its ids', [line?.productId, line?.articleId], [productId, article.id]);
      ensureEqual('The unit price', line?.price.pricePerUnitBeforeRebates, article.price?.amount);
      ensureEqual('The sum of articles', cart.totalSumArticles, line?.price.calculatedPrice);
      ensureEqual('The counts', [await adapter.cart.getCount(), cart.numberOfArticles], [2, 2]);
    }),

    check('cart: three first adds at once make one cart', createAdapter, async (adapter) => {
      const { tcm } = await sampleProduct(adapter, productId);
      await Promise.all([1, 2, 3].map(() => adapter.cart.add({ tcm, quantity: 1 })));

      ensureEqual('The lines', await linesIn(adapter), [[tcm, 3]]);
    }),

    check('cart: writes run in the order of their calls', createAdapter, async (adapter) => {
      const { tcm } = await sampleProduct(adapter, productId);
      const { cart } = adapter;
      await Promise.all([cart.add({ tcm, quantity: 3 }), cart.setQuantity({ tcm, quantity: 1 })]);

      ensureEqual('The lines', await linesIn(adapter), [[tcm, 1]]);
    }),

    check('cart: removes a line, and twice does no harm', createAdapter, async (adapter) => {
      const { tcm } = await sampleProduct(adapter, productId);
      await adapter.cart.add({ tcm, quantity: 2 });
      await adapter.cart.remove({ tcm });
      await adapter.cart.remove({ tcm });

      ensureEqual('The lines', await linesIn(adapter), []);
      ensureEqual('The count', await adapter.cart.getCount(), 0);
    }),

    check("cart: one visitor does not see another's", createAdapter, async (adapter) => {
      const { tcm } = await sampleProduct(adapter, productId);
      await adapter.cart.add({ tcm, quantity: 1 });

      ensureEqual("The other visitor's lines", await linesIn(await createAdapter()), []);
    }),

    check('cart: a bad line rejects and changes nothing', createAdapter, async (adapter) => {
      const { tcm } = await sampleProduct(adapter, productId);
      const { cart } = adapter;
      await rejectionOf('An unknown article', cart.add({ tcm: UNKNOWN_ID, quantity: 1 }));
      await cart.add({ tcm, quantity: 1 });

      for (const quantity of [0, -1, 1.5]) {
        await rejectionOf(`Adding ${quantity}`, cart.add({ tcm, quantity }));
        await rejectionOf(`Setting ${quantity}`, cart.setQuantity({ tcm, quantity }));
      }
      ensureEqual('The lines', await linesIn(adapter), [[tcm, 1]]);
    }),

    limitCheck(options),
  ].filter((entry) => entry !== undefined);
}
