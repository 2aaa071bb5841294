import { hirePurchase } from 'cortado-ui/domain';
import { describe, expect, it } from 'vitest';

describe('hirePurchase', () => {
  it('defaults to 100.00 at 6.99 % over three months', () => {
    const plan = { monthlyRate: 3371, total: 10113, difference: 113 };

    expect(hirePurchase({ amount: 10000, interestPercent: 6.99, months: 3 })).toEqual(plan);
    expect(hirePurchase()).toEqual(plan);
  });

  it('divides evenly at 0 %, and rounds the total from the unrounded rate', () => {
    expect(hirePurchase({ amount: 10000, interestPercent: 0, months: 3 })).toEqual({
      monthlyRate: 3333,
      total: 10000,
      difference: 0,
    });
  });

  it.each([1, 12, 48])('pays a debt off in %i months, to within the rounding', (months) => {
    const { monthlyRate } = hirePurchase({ amount: 129900, interestPercent: 9.9, months });
    let debt = 129900;
    for (let month = 0; month < months; month++) debt = debt * 1.099 ** (1 / 12) - monthlyRate;

    expect(Math.abs(debt)).toBeLessThan(months * 0.61);
  });

  it.each([
    [{ amount: 99.5 }, 'whole hundredths, not 99.5'],
    [{ months: 0 }, 'months from 1, not 0'],
    [{ interestPercent: NaN }, '0 % or more, not NaN'],
  ])('refuses %o', (input, message) => {
    expect(() => hirePurchase(input)).toThrow(message);
  });
});
