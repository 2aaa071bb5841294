'use client';

import { useMemo } from 'react';
import { formatDate } from '../../domain/dates.js';
import { formatMoney, formatNumber } from '../../domain/money/format-money.js';
import { useSite } from './site-context.js';

export interface Formatters {
  /** An amount in hundredths. */
  money: (amount: number) => string;
  number: (value: number, digits?: number) => string;
  date: (value: string) => string;
  weekdayAndDate: (value: string) => string;
}

/** Writes values as the nearest provider's site does, alike on the server and in the browser. */
export function useFormat(): Formatters {
  const site = useSite();

  return useMemo(() => {
    const { moneyFormat, dateFormat, timeZone } = site;
    const { weekdays } = site.language;

    return {
      money: (amount) => formatMoney(amount, moneyFormat),
      number: (value, digits) => formatNumber(value, moneyFormat, digits),
      date: (value) => formatDate(value, { pattern: dateFormat.date, timeZone, weekdays }),
      weekdayAndDate: (value) =>
        formatDate(value, { pattern: dateFormat.weekdayAndDate, timeZone, weekdays }),
    };
  }, [site]);
}
