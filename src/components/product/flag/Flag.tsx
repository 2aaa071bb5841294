'use client';

import type { ComponentProps } from 'react';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { FlagRoot } from './Flag.styles.js';

const VARIANTS = ['info', 'offer', 'discount', 'note', 'sustainability', 'card'] as const;

export interface FlagProps extends ComponentProps<'span'> {
  /** What kind of news it is. */
  variant?: (typeof VARIANTS)[number];
  /** Capitals by the rules of the language: Turkish "indirim" becomes "İNDİRİM". */
  uppercase?: boolean;
}

/** A word or two of news about a product. */
export function Flag({ variant = 'info', uppercase = false, ...rest }: FlagProps) {
  assertOneOf('Flag', 'variant', variant, VARIANTS);

  return (
    <FlagRoot
      data-cortado="flag"
      data-variant={variant}
      data-uppercase={uppercase || undefined}
      {...rest}
    />
  );
}
