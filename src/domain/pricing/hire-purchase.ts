export interface HirePurchaseInput {
  /** In hundredths. */
  amount?: number;
  /** The effective annual rate. */
  interestPercent?: number;
  months?: number;
}

/** In hundredths. */
export interface HirePurchasePlan {
  monthlyRate: number;
  total: number;
  /** What the credit costs. */
  difference: number;
}

export const hirePurchaseDefaults = { amount: 10000, interestPercent: 6.99, months: 3 };

const monthlyFactor = (interestPercent: number) => (1 + interestPercent / 100) ** (1 / 12);

/** The borrowing rate, in percent a year, that belongs to an effective annual rate. */
export const nominalInterestPercent = (interestPercent: number) =>
  (monthlyFactor(interestPercent) - 1) * 1200;

function demand(isValid: boolean, rule: string, value: number) {
  if (!isValid) throw new RangeError(`Cortado: hire purchase needs ${rule}, not ${value}.`);
}

/** Equal monthly instalments. Only the three results are rounded. */
export function hirePurchase({
  amount = hirePurchaseDefaults.amount,
  interestPercent = hirePurchaseDefaults.interestPercent,
  months = hirePurchaseDefaults.months,
}: HirePurchaseInput = {}): HirePurchasePlan {
  demand(Number.isSafeInteger(amount) && amount >= 0, 'an amount in whole hundredths', amount);
  demand(Number.isInteger(months) && months > 0, 'a whole number of months from 1', months);
  demand(
    Number.isFinite(interestPercent) && interestPercent >= 0,
    'an interest of 0 % or more',
    interestPercent,
  );

  const factor = monthlyFactor(interestPercent);
  const rate = factor === 1 ? amount / months : (amount * (factor - 1)) / (1 - factor ** -months);
  const total = Math.round(rate * months);

  return { monthlyRate: Math.round(rate), total, difference: total - amount };
}
