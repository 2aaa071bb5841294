import type { Cart } from 'cortado-ui/domain';

export const hasBuyableLines = ({ articles, giftCards, subscriptions }: Cart) =>
  articles.length + giftCards.length + subscriptions.length > 0;

export const hasLines = (cart: Cart) =>
  hasBuyableLines(cart) ||
  cart.defectiveArticles.length +
    cart.defectiveGiftCards.length +
    cart.defectiveSubscriptions.length >
    0;
