import {
  exceededLimit,
  isPurchasable,
  meetsCardCondition,
  type QuantityStatus,
} from 'cortado-ui/domain';
import { randomUUID } from 'node:crypto';
import { shopperOf } from '../accounts/visitor.js';
import { refuse } from '../api/refusal.js';
import { getArticle, type StockedArticle } from '../catalogue/products.js';
import { collectablePieces } from '../stores/availability.js';
import { countMachines, countPieces, type StoredLine } from './cart-contents.js';
import type { OpenCart } from './cart-store.js';
import { CART_LIMITS } from './shop-terms.js';

export const isGiftCard = ({ article }: StockedArticle) => article.productType === 'GIFT_CARD';

export const refuseAtLimit = (quantityStatus: QuantityStatus) =>
  refuse('QUANTITY_LIMIT', `The limit is ${quantityStatus.limit} (${quantityStatus.limitType}).`, {
    quantityStatus,
  });

export const findLine = ({ contents }: OpenCart, tcm: string) =>
  contents.lines.find((line) => line.tcm === tcm);

const getLine = (cart: OpenCart, tcm: string) =>
  findLine(cart, tcm) ?? refuse('NOT_IN_CART', `The article "${tcm}" is not in the cart.`);

/** Gives the article's line this quantity, if the shopper may buy so many. */
function putLine(cart: OpenCart, stocked: StockedArticle, quantity: number): StoredLine {
  const { product, article, stock } = stocked;
  if (!meetsCardCondition(article, shopperOf(cart.visitor))) {
    refuse('CARD_ONLY', 'This article is for card customers only.');
  }

  const existing = findLine(cart, article.tcm);
  const subscribed = countMachines(cart.contents.subscriptions, article.tcm);
  const others = countPieces(cart.contents) - (existing?.quantity ?? 0) - subscribed;
  const limit = exceededLimit(article, quantity + subscribed, {
    stock,
    cartSize: { limit: CART_LIMITS.pieces, others },
  });
  if (limit) refuseAtLimit(limit);
  if (!isPurchasable(article) || product.productType === 'COFFEE_SUBSCRIPTION') {
    refuse('NOT_OFFERED', `The article "${article.tcm}" is not for sale on its own.`);
  }

  if (existing) return Object.assign(existing, { quantity });

  const line = {
    uuid: randomUUID(),
    tcm: article.tcm,
    quantity,
    title: article.title,
    isGiftCard: isGiftCard(stocked),
  };
  cart.contents.lines.push(line);
  return line;
}

export async function addArticle(
  cart: OpenCart,
  { tcm, quantity, storeId }: { tcm: string; quantity: number; storeId?: string },
): Promise<void> {
  const stocked = await getArticle(cart.queries, cart.market, tcm);
  if (isGiftCard(stocked)) refuse('WRONG_ARTICLE_TYPE', 'Add a gift card with POST /giftcards.');

  if (storeId !== undefined) {
    const inStore = await collectablePieces(cart, stocked.article, storeId);
    stocked.stock = Math.min(inStore, stocked.stock ?? inStore);
    cart.contents.storeId = storeId;
  }

  putLine(cart, stocked, (findLine(cart, tcm)?.quantity ?? 0) + quantity);
}

export async function addGiftCard(cart: OpenCart, tcm: string): Promise<void> {
  const stocked = await getArticle(cart.queries, cart.market, tcm);
  if (!isGiftCard(stocked)) refuse('WRONG_ARTICLE_TYPE', `"${tcm}" is not a gift card.`);

  putLine(cart, stocked, (findLine(cart, tcm)?.quantity ?? 0) + 1);
}

export function removeLine(cart: OpenCart, tcm: string): void {
  const { contents } = cart;
  const removed = getLine(cart, tcm);

  contents.lines = contents.lines.filter((line) => line !== removed);
  if (contents.lines.length === 0) contents.storeId = undefined;
}

export function removeGiftCard(cart: OpenCart, tcm: string): void {
  if (!getLine(cart, tcm).isGiftCard)
    refuse('NOT_IN_CART', `The gift card "${tcm}" is not in the cart.`);

  removeLine(cart, tcm);
}

/** Sets a line's quantity, or exchanges it for another article, which joins that one's line. */
export async function replaceLine(
  cart: OpenCart,
  { oldTcm, newTcm, quantity }: { oldTcm: string; newTcm: string; quantity: number },
): Promise<void> {
  const old = getLine(cart, oldTcm);
  const stocked = await getArticle(cart.queries, cart.market, newTcm);

  if (oldTcm !== newTcm) cart.contents.lines = cart.contents.lines.filter((line) => line !== old);
  const joined = oldTcm === newTcm ? 0 : (findLine(cart, newTcm)?.quantity ?? 0);
  putLine(cart, stocked, joined + quantity);
}

export async function setTakeBack(cart: OpenCart, tcm: string, isWanted: boolean): Promise<void> {
  const line = getLine(cart, tcm);
  const { article } = await getArticle(cart.queries, cart.market, tcm);
  if (!article.isReturnableElectronicGood) {
    refuse('NOT_OFFERED', `No old device is taken back with the article "${tcm}".`);
  }

  line.takeBack = isWanted;
}
