import { usePageState, usePaths } from './page-context.js';

export interface NavigationLink {
  label: string;
  href: string;
  isCurrent?: boolean;
}

/** The listing offers every category; header and footer have room for this many. */
const MAX_CATEGORIES = 6;

export function useCategoryLinks(): NavigationLink[] {
  const { categories, categoryId, page, layoutTexts } = usePageState();
  const paths = usePaths();

  return [
    {
      label: layoutTexts.allProducts,
      href: paths.home,
      isCurrent: page === 'listing' && !categoryId,
    },
    ...categories.slice(0, MAX_CATEGORIES).map((category) => ({
      label: category.title,
      href: paths.category(category),
      isCurrent: category.id === categoryId,
    })),
  ];
}

/** Empty on a backend that these pages know nothing about. */
export function useServiceLinks(): NavigationLink[] {
  const { backend, offers, layoutTexts: texts } = usePageState();
  const paths = usePaths();
  if (backend !== 'database') return [];

  return [
    { label: texts.deliveryCosts, href: paths.deliveryCosts },
    offers.includes('subscriptions') && {
      label: texts.subscriptionHelp,
      href: paths.subscriptionHelp,
    },
    { label: texts.sizeFinder, href: paths.sizeFinder },
    offers.includes('reviews') && {
      label: texts.reviewAuthenticity,
      href: paths.reviewAuthenticity,
    },
  ].filter((link) => link !== false);
}
