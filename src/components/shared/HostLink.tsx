'use client';

import type { ComponentProps } from 'react';
import { safeUrl } from '../../domain/urls.js';
import { useHost } from '../provider/host-context.js';

/** An unstyled link through the host's link component. An unsafe address leaves only its text. */
export function HostLink({ href, ...rest }: ComponentProps<'a'>) {
  const { linkComponent } = useHost();
  const address = safeUrl(href);
  const rel = rest.target === '_blank' ? 'noopener' : undefined;
  const Anchor = linkComponent;

  // oxlint-disable-next-line jsx-a11y/anchor-has-content -- the children are among the rest
  return address === undefined ? <a {...rest} /> : <Anchor rel={rel} {...rest} href={address} />;
}
