'use client';

import type { ComponentProps } from 'react';
import { useMessages } from '../../provider/site-context.js';
import { LinkRoot } from './Link.styles.js';

export interface LinkProps extends ComponentProps<'a'> {
  /** Where it leads. An unsafe address, such as a script, leaves only the text. */
  href: string;
  /** With `_blank`, a screen reader hears that a new tab opens. */
  target?: string;
}

/** An underlined link in the size and colour of the text around it. */
export function Link({ children, ...rest }: LinkProps) {
  const messages = useMessages();

  return (
    <LinkRoot data-cortado="link" {...rest}>
      {children}
      {rest.target === '_blank' && (
        <span data-part="visually-hidden">{` (${messages.link.newTab})`}</span>
      )}
    </LinkRoot>
  );
}
