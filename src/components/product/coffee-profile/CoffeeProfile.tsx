'use client';

import type { ComponentProps } from 'react';
import { formatNumber } from '../../../domain/money/format-money.js';
import { useSite } from '../../provider/site-context.js';
import { ratingSymbols } from '../../reviews/rating/symbols.js';
import { CoffeeProfileRoot } from './CoffeeProfile.styles.js';

export interface CoffeeProfileProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** From 1 to `maxScale`. */
  intensity?: number;
  /** From 1 to `maxScale`. */
  roasting?: number;
  /** The top of both scales. */
  maxScale?: number;
  /** The taste in a few words. */
  flavour?: string;
}

/** A coffee's intensity and roast in one line, for tiles. */
export function CoffeeProfile({
  intensity,
  roasting,
  maxScale = 5,
  flavour,
  ...rest
}: CoffeeProfileProps) {
  const { moneyFormat, language } = useSite();
  const { coffeeFlavour, rating } = language.messages;
  if (!intensity && !roasting && !flavour) return null;

  function scale(name: string, value: number | undefined) {
    if (!value) return null;

    const label = rating.scale(formatNumber(value, moneyFormat), maxScale);
    return (
      <span data-part="coffee-profile-scale">
        {name}
        {ratingSymbols('intensity', value, maxScale, label)}
      </span>
    );
  }

  return (
    <CoffeeProfileRoot data-cortado="coffee-profile" {...rest}>
      {scale(coffeeFlavour.intensity, intensity)}
      {scale(coffeeFlavour.roastLevel, roasting)}
      {flavour && <span data-part="coffee-profile-flavour">{flavour}</span>}
    </CoffeeProfileRoot>
  );
}
