'use client';

import { PackageX, Truck } from 'lucide';
import type { ComponentProps } from 'react';
import type { AvailabilityStatus, DateRange } from '../../../domain/entities/index.js';
import { Icon } from '../../content/icon/Icon.js';
import { useMessages } from '../../provider/site-context.js';
import { useFormat } from '../../provider/use-format.js';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { AvailabilityRoot } from './Availability.styles.js';

export interface AvailabilityProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** In stock, few left, or none. */
  status: AvailabilityStatus;
  /** The first and last day of delivery. They show when both are valid and there is stock. */
  deliveryDates?: DateRange;
}

const STATES = { available: 'success', shortage: 'warning', notavailable: 'error' };

/** Whether an article is in stock, and when it would arrive. */
export function Availability({ status, deliveryDates, ...rest }: AvailabilityProps) {
  assertOneOf('Availability', 'status', status, Object.keys(STATES));

  const texts = useMessages().availability;
  const format = useFormat();
  const isInStock = status !== 'notavailable';
  const [start, end] =
    isInStock && deliveryDates
      ? [deliveryDates.startDate, deliveryDates.endDate].map(format.weekdayAndDate)
      : [];

  return (
    <AvailabilityRoot data-cortado="availability" data-state={STATES[status]} {...rest}>
      <Icon icon={isInStock ? Truck : PackageX} />
      <div>
        <div data-part="availability-status">{texts[status]}</div>
        {start && end && (
          <div data-part="availability-dates">
            {texts.delivery(start === end ? start : `${start} – ${end}`)}
          </div>
        )}
      </div>
    </AvailabilityRoot>
  );
}
