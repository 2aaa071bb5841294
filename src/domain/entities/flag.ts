/** The nine flags, most important first. */
export const FLAG_ORDER = [
  'SOLD_OUT',
  'SOLD_OUT_ONLINE',
  'PRE_ORDER_FROM',
  'AVAILABLE_SOON',
  'DISCOUNT',
  'DISCOUNT_COFFEE_ABO',
  'LOW_AVAILABILITY',
  'NEW',
  'SUSTAINABLE',
] as const;

export type ProductFlagName = (typeof FLAG_ORDER)[number];

export interface ProductFlag {
  flag: ProductFlagName;
  /** The percentage of a discount, or the day (`2027-01-15`) of a pre-order. */
  payload?: number | string;
}
