import type { ReactNode } from 'react';
import type { MoneyFormat } from '../../../domain/entities/index.js';
import { formatMoney, moneyParts } from '../../../domain/money/format-money.js';

// These are functions and not components, because a listing draws thousands of amounts.

/** An amount whose currency is a part of its own, to be drawn smaller or only to be heard. */
export function amountWithCurrencyPart(
  amount: number,
  format: MoneyFormat,
  part: 'price-currency' | 'visually-hidden',
): ReactNode {
  const { number } = moneyParts(amount, format);

  return format.symbolPosition === 'before' ? (
    <>
      <span data-part={part}>{format.symbol + format.symbolGap}</span>
      {number}
    </>
  ) : (
    <>
      {number}
      <span data-part={part}>{format.symbolGap + format.symbol}</span>
    </>
  );
}

export const smallAmount = (amount: number, format: MoneyFormat, hidesCurrency: boolean) =>
  hidesCurrency
    ? amountWithCurrencyPart(amount, format, 'visually-hidden')
    : formatMoney(amount, format);

const SLOT = '\uFFFC';

/** The words of a message before and after its amount, for an amount that is markup. */
export function wordsAround(message: (amount: string) => string): [string, string] {
  const [before = '', after = ''] = message(SLOT).split(SLOT);

  return [before, after];
}

export function inSentence(message: (amount: string) => string, amount: ReactNode): ReactNode {
  if (typeof amount === 'string') return message(amount);

  const [before, after] = wordsAround(message);
  return (
    <>
      {before}
      {amount}
      {after}
    </>
  );
}
