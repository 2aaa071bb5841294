/** Backends give the id -1 to a product that stands in for none. It has no reviews. */
export const isReviewable = (productId: string) => productId !== '-1';
