import { screen } from '@testing-library/react';
import { Availability } from 'cortado-ui';
import { CH_FR, DE } from 'cortado-ui/sites';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const dates = { startDate: '2027-01-12', endDate: '2027-01-14' };

describeConformance('availability', (props) => (
  <Availability status="available" deliveryDates={dates} {...props} />
));

describe('Availability', () => {
  it.each([
    ['available', 'In stock', 'success', true],
    ['shortage', 'Only a few left', 'warning', true],
    ['notavailable', 'Currently unavailable', 'error', false],
  ])('words %s as "%s"', (status, text, state, hasDates) => {
    renderInShop(<Availability status={status} deliveryDates={dates} />);

    expect(screen.getByText(text).closest('[data-state]')).toHaveAttribute('data-state', state);
    expect(screen.queryByText(/Delivery/) !== null).toBe(hasDates);
  });

  it.each([
    ['Lieferung Di., 12.01. – Do., 14.01.', DE, dates],
    ['Livraison mar., 12.01. – jeu., 14.01.', CH_FR, dates],
    ['Lieferung Di., 12.01.', DE, { ...dates, endDate: dates.startDate }],
  ])('promises "%s"', (text, site, deliveryDates) => {
    renderInShop(<Availability status="available" deliveryDates={deliveryDates} />, { site });

    expect(screen.getByText(text)).toBeVisible();
  });

  it('promises nothing when a date is invalid', () => {
    renderInShop(<Availability status="available" deliveryDates={{ ...dates, endDate: 'soon' }} />);

    expect(screen.queryByText(/Delivery/)).toBeNull();
  });
});
