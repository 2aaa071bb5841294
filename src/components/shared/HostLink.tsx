'use client';

import type { ComponentProps } from 'react';
import { safeUrl } from '../../domain/urls.js';
import { useHost } from '../provider/host-context.js';

/** An unstyled link through the host's link component. An unsafe address leaves only its text. */
export function HostLink(props: ComponentProps<'a'>) {
  const { linkComponent: Anchor } = useHost();
  const href = safeUrl(props.href);

  // oxlint-disable-next-line jsx-a11y/anchor-has-content, jsx-a11y/anchor-is-valid -- only text
  if (href === undefined) return <a {...props} href={undefined} />;

  return <Anchor rel={props.target === '_blank' ? 'noopener' : undefined} {...props} href={href} />;
}
