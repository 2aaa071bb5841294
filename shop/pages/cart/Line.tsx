import { Image, Text } from 'cortado-ui';
import type { ReactNode } from 'react';
import { LineRoot } from './Line.styles.js';

interface LineProps {
  title: string;
  eyebrow?: string;
  href?: string;
  imageUrl: string | undefined;
  /** What the line adds to the total. */
  sum: string | undefined;
  actions: ReactNode;
  children: ReactNode;
}

/** The layout that articles and subscriptions share in the cart. */
export function Line({ title, eyebrow, href, imageUrl, sum, actions, children }: LineProps) {
  return (
    <LineRoot data-cortado="cart-line">
      <div data-part="line-picture">
        <Image image={imageUrl ? { url: imageUrl } : undefined} alt="" />
      </div>
      <div data-part="line-details">
        {eyebrow && (
          <Text size="eyebrow" muted>
            {eyebrow}
          </Text>
        )}
        <h3>{href ? <a href={href}>{title}</a> : title}</h3>
        {children}
      </div>
      <div data-part="line-actions">
        {actions}
        {sum && <strong data-part="line-sum">{sum}</strong>}
      </div>
    </LineRoot>
  );
}
