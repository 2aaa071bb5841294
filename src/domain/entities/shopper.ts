export type CardStatus = 'NONE' | 'ACTIVE';

export interface Shopper {
  /** Known by a long-term token, even when not signed in. Signed-in shoppers are remembered too. */
  isRemembered: boolean;
  isLoggedIn: boolean;
  cardStatus: CardStatus;
  name?: string;
}

/** A wishlist entry, or a registration for a back-in-stock notice. */
export interface SavedArticle {
  productId: string;
  tcm: string;
}

export type NotificationStatus = 'NOT_SENT' | 'OK' | 'FAILED';
