export const PRICE_SIZES = ['M', 'L', 'XL'] as const;
