import { screen } from '@testing-library/react';
import { Heading, Text } from 'cortado-ui';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

describeConformance('heading', (props) => <Heading {...props}>Coffee</Heading>);
describeConformance('text', (props) => <Text {...props}>Coffee</Text>);

describe('Heading', () => {
  it.each([
    [1, undefined, 'title'],
    [2, undefined, 'section'],
    [5, undefined, 'panel'],
    [3, 'display', 'display'],
  ])('at level %i with size %s looks like a %s', (level, size, look) => {
    renderInShop(
      <Heading level={level} size={size}>
        Coffee
      </Heading>,
    );

    expect(screen.getByRole('heading', { level })).toHaveAttribute('data-size', look);
  });

  it('refuses a seventh level', () => {
    expect(() => renderInShop(<Heading level={7} />)).toThrow('level=7');
  });
});

describe('Text', () => {
  it('renders the element that it is given', () => {
    renderInShop(<Text as="span">Coffee</Text>);

    expect(screen.getByText('Coffee').tagName).toBe('SPAN');
  });
});
