import { screen } from '@testing-library/react';
import { Flag, ProductFlags } from 'cortado-ui';
import { DE, HU, TR } from 'cortado-ui/sites';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const flags = [{ flag: 'SUSTAINABLE' }, { flag: 'NEW' }, { flag: 'DISCOUNT', payload: 17 }];

function shown(props, site) {
  const { container } = renderInShop(<ProductFlags {...props} />, { site });

  return [...container.querySelectorAll('[data-cortado="flag"]')].map(
    ({ dataset, textContent }) => `${dataset.variant}: ${textContent.replace('\u00a0', ' ')}`,
  );
}

describeConformance('flag', (props) => <Flag {...props}>New</Flag>);
describeConformance('product-flags', (props) => <ProductFlags flags={flags} {...props} />);

it('Flag names its six variants when given another', () => {
  expect(() => renderInShop(<Flag variant="sale" />)).toThrow(
    'info, offer, discount, note, sustainability, card',
  );
});

it('Flag leaves capitals to the browser, in the language of the site', () => {
  renderInShop(<Flag uppercase>indirim</Flag>, { site: TR });

  expect(screen.getByText('indirim')).toHaveStyle({ textTransform: 'uppercase' });
  expect(screen.getByText('indirim').closest('[lang]')).toHaveAttribute('lang', 'tr');
});

describe('ProductFlags', () => {
  it.each([
    ['SOLD_OUT', undefined, 'info: Ausverkauft'],
    ['SOLD_OUT_ONLINE', undefined, 'info: Online ausverkauft'],
    ['PRE_ORDER_FROM', '2027-01-15', 'info: Vorbestellbar ab 15.01.2027'],
    ['PRE_ORDER_FROM', undefined, 'info: Vorbestellbar'],
    ['AVAILABLE_SOON', undefined, 'info: Bald verfügbar'],
    ['DISCOUNT', 17, 'discount: −17 %'],
    ['DISCOUNT_COFFEE_ABO', '10', 'offer: −10 % im Abo'],
    ['LOW_AVAILABILITY', undefined, 'note: Nur noch wenige'],
    ['NEW', undefined, 'info: Neu'],
    ['SUSTAINABLE', undefined, 'sustainability: Nachhaltig'],
  ])('words %s with %s', (flag, payload, expected) => {
    expect(shown({ flags: [{ flag, payload }] }, DE)).toEqual([expected]);
  });

  it('shows the first two that the site allows, counting the card', () => {
    expect(shown({ flags }, DE)).toEqual(['discount: −17 %', 'info: Neu']);
    expect(shown({ flags }, HU)).toEqual(['info: Új', 'sustainability: Fenntartható']);
    expect(shown({ flags, isCardOnly: true }, DE)).toEqual([
      'card: Card-Vorteil',
      'discount: −17 %',
    ]);
  });
});
