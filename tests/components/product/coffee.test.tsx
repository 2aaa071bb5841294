import { screen } from '@testing-library/react';
import { CoffeeFlavour, CoffeeProfile } from 'cortado-ui';
import { expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const flavours = {
  body: { value: 2.5, maxValue: 5 },
  acid: null,
  intensity: { value: 4, maxValue: 6 },
};

describeConformance('coffee-profile', (props) => <CoffeeProfile intensity={4} {...props} />);
describeConformance('coffee-flavour', (props) => <CoffeeFlavour flavours={flavours} {...props} />);

it('CoffeeProfile names the scales that it has', () => {
  const { container } = renderInShop(<CoffeeProfile intensity={4} roasting={0} maxScale={6} />);

  expect(container.textContent).toBe('Intensity');
  expect(screen.getByRole('img')).toHaveAccessibleName('4 of 6');
});

it('CoffeeFlavour lists its scales in a fixed order, then the taste', () => {
  renderInShop(<CoffeeFlavour flavours={flavours} description="Fig" />);

  expect(screen.getAllByRole('term').map(({ textContent }) => textContent)).toEqual([
    'Intensity 4 of 6',
    'Body 2.5 of 5',
    'Taste',
  ]);
  expect(screen.getByText('Fig')).toBeVisible();
});
