import type { ProductSort } from 'cortado-ui/adapters';
import { withQuery } from 'cortado-ui/domain';

export const PAGE_SIZE = 24;

export const SORTS: ProductSort[] = ['FEATURED', 'PRICE_ASC', 'PRICE_DESC', 'TITLE'];

export interface ListingQuery {
  categoryId?: string;
  sort: ProductSort;
  page: number;
}

/** Undefined when the page is no page number. An unknown sort is the default one. */
export function readListingQuery(parameters: URLSearchParams): ListingQuery | undefined {
  const page = parameters.get('page') || '1';
  if (!/^[1-9]\d{0,4}$/.test(page)) return undefined;

  return {
    categoryId: parameters.get('category') || undefined,
    sort: SORTS.find((sort) => sort === parameters.get('sort')) ?? 'FEATURED',
    page: Number(page),
  };
}

/** Leaves the defaults out, so that one listing has one address. */
export const listingUrl = (home: string, { categoryId, sort, page }: ListingQuery) =>
  withQuery(home, {
    category: categoryId,
    sort: sort === 'FEATURED' ? undefined : sort,
    page: page > 1 ? String(page) : undefined,
  });

/** The first and last page and the current one with its neighbours. */
export const pageNumbers = (current: number, last: number): number[] =>
  [...new Set([1, current - 1, current, current + 1, last])].filter(
    (page) => page >= 1 && page <= last,
  );
