import type { CartArticle } from 'cortado-ui/domain';

/** What tells a line from the product's other articles. A coffee has no dimensions to do that. */
export function describeVariant({ dimensions, subtitle, title, productTitle }: CartArticle) {
  if (dimensions.length > 0) {
    return dimensions.map(({ name, value }) => (name ? `${name}: ${value}` : value)).join(' · ');
  }

  return subtitle ?? (title === productTitle ? undefined : title);
}
