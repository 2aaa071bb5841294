'use client';

import type { ComponentProps } from 'react';
import { useMessages } from '../../provider/site-context.js';
import { useFormat } from '../../provider/use-format.js';
import { ChargerLabelRoot } from './ChargerLabel.styles.js';
import { ChargerPictogram, PowerPictogram } from './pictograms.js';

export interface ChargerLabelProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** Whether a charger is in the box. Without one the pictogram is crossed out. */
  isIncluded?: boolean;
  /** The least power that charges the device. */
  minWatts?: number;
  /** The power at which it charges fastest. */
  maxWatts?: number;
  /** Whether it charges fast by USB Power Delivery. */
  supportsUsbPd?: boolean;
}

/** Whether a USB-C charger comes with a device, and what power the device needs. */
export function ChargerLabel({
  isIncluded = false,
  minWatts,
  maxWatts,
  supportsUsbPd = false,
  ...rest
}: ChargerLabelProps) {
  const texts = useMessages().chargerLabel;
  const format = useFormat();
  const watts = [...new Set([minWatts, maxWatts])]
    .flatMap((value) => (value ? [format.number(value)] : []))
    .join('–');

  return (
    <ChargerLabelRoot data-cortado="charger-label" {...rest}>
      <ChargerPictogram isCrossedOut={!isIncluded} />
      {watts && <PowerPictogram watts={watts} supportsUsbPd={supportsUsbPd} />}
      <div data-part="charger-label-text">
        <div>{isIncluded ? texts.included : texts.notIncluded}</div>
        {watts && (
          <div data-part="charger-label-power">
            {texts.power(watts) + (supportsUsbPd ? ', USB\u00a0PD' : '')}
          </div>
        )}
      </div>
    </ChargerLabelRoot>
  );
}
