import { dayInZone, type Article, type DateRange, type Product } from 'cortado-ui/domain';
import type { Market } from './market.js';

const WORKING_DAYS = { parcel: [2, 4], shipper: [5, 10] } as const;

export const todayIn = ({ site }: Market, now: Date) => dayInZone(now.toISOString(), site.timeZone);

function addWorkingDays(day: string, days: number): string {
  const date = new Date(day);

  for (let left = days; left > 0;) {
    date.setUTCDate(date.getUTCDate() + 1);
    if (date.getUTCDay() !== 0 && date.getUTCDay() !== 6) left -= 1;
  }

  return date.toISOString().slice(0, 10);
}

/** When an article that is ordered today arrives. A pre-order leaves on its first day of sale. */
export function deliveryRange(
  article: Pick<Article, 'shipper' | 'flags'>,
  today: string,
): DateRange {
  const [earliest, latest] = WORKING_DAYS[article.shipper ? 'shipper' : 'parcel'];
  const onSale = article.flags?.find(({ flag }) => flag === 'PRE_ORDER_FROM')?.payload;
  const sent = typeof onSale === 'string' && onSale > today ? onSale : today;

  return { startDate: addWorkingDays(sent, earliest), endDate: addWorkingDays(sent, latest) };
}

export const withDeliveryDates = (product: Product, today: string): Product => ({
  ...product,
  articles: product.articles.map((article) => ({
    ...article,
    deliveryInfo: { ...article.deliveryInfo, deliveryDates: deliveryRange(article, today) },
  })),
});
