'use client';

import type { ComponentProps } from 'react';
import type { EnergyClass, EnergyEfficiencyInfo } from '../../../domain/entities/index.js';
import { energyClasses, energyScale, eprelUrl } from '../../../domain/pricing/energy.js';
import { PRICE_SIZES } from '../../pricing/price/price-sizes.js';
import { useMessages } from '../../provider/site-context.js';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { HostLink } from '../../shared/HostLink.js';
import { energyArrow } from './energy-arrow.js';
import { EnergyLabelRoot } from './EnergyLabel.styles.js';
import { FullLabelLink } from './FullLabelLink.js';

export interface EnergyLabelProps
  extends EnergyEfficiencyInfo, Omit<ComponentProps<'div'>, 'children'> {
  /** The product's efficiency class. */
  label: EnergyClass;
  /** The size of the `Price` beside it: the letter has to be as large as the price. */
  size?: 'M' | 'L' | 'XL';
}

/** The EU energy class as an arrow. It opens the full label or, lacking one, the EU's database. */
export function EnergyLabel({
  label,
  startFromLabel,
  endAtLabel,
  image,
  eprelId,
  size = 'M',
  ...rest
}: EnergyLabelProps) {
  assertOneOf('EnergyLabel', 'label', label, energyClasses);
  assertOneOf('EnergyLabel', 'size', size, PRICE_SIZES);

  const scale = energyScale({ label, startFromLabel, endAtLabel });
  const name = useMessages().energyLabel.name(label, scale.best, scale.worst);
  const arrow = energyArrow(label, scale, name);
  const databaseUrl = eprelId && eprelUrl(eprelId);

  return (
    <EnergyLabelRoot data-cortado="energy-label" data-size={size} {...rest}>
      {image ? (
        <FullLabelLink image={image} name={name} databaseUrl={databaseUrl}>
          {arrow}
        </FullLabelLink>
      ) : databaseUrl ? (
        <HostLink data-part="energy-label-link" href={databaseUrl}>
          {arrow}
        </HostLink>
      ) : (
        arrow
      )}
    </EnergyLabelRoot>
  );
}
