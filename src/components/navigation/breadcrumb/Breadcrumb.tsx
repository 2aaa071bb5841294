'use client';

import { ChevronRight } from 'lucide';
import type { ComponentProps } from 'react';
import { Icon } from '../../content/icon/Icon.js';
import { useMessages } from '../../provider/site-context.js';
import { HostLink } from '../../shared/HostLink.js';
import { BreadcrumbRoot } from './Breadcrumb.styles.js';

export interface BreadcrumbItem {
  label: string;
  href?: string;
}

export interface BreadcrumbProps extends Omit<ComponentProps<'nav'>, 'children'> {
  /** From the home page down. The last is the current page. */
  items: readonly BreadcrumbItem[];
}

/** The way from the home page to this one. */
export function Breadcrumb({ items, ...rest }: BreadcrumbProps) {
  const messages = useMessages();
  if (items.length === 0) return null;

  return (
    <BreadcrumbRoot data-cortado="breadcrumb" aria-label={messages.breadcrumb.label} {...rest}>
      <ol>
        {items.map(({ label, href }, index) => {
          const isCurrent = index === items.length - 1;
          const Label = href === undefined ? 'span' : HostLink;

          return (
            <li key={index}>
              <Label
                data-part="breadcrumb-label"
                href={href}
                aria-current={isCurrent ? 'page' : undefined}
              >
                {label}
              </Label>
              {!isCurrent && <Icon icon={ChevronRight} size={14} />}
            </li>
          );
        })}
      </ol>
    </BreadcrumbRoot>
  );
}
