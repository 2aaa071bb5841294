import { screen } from '@testing-library/react';
import { Slider } from 'cortado-ui';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { serve } from '../../support/hydrate.js';
import { renderInShop } from '../../support/render.js';

const slides = (count) => Array.from({ length: count }, (_, n) => <p key={n}>Slide {n}</p>);

const fromWidest = (variable) =>
  ['4xl', '3xl', 'xxl', 'xl', 'l', 'm', 's', 'xs']
    .map((name) => screen.getByRole('region').style.getPropertyValue(`--${variable}-${name}`))
    .join(' ');

describeConformance('slider', (props) => (
  <Slider label="Seen" {...props}>
    {slides(6)}
  </Slider>
));

describe('Slider', () => {
  it("has every breakpoint's default layout in the server's HTML", () => {
    serve(<Slider label="Seen">{slides(6)}</Slider>);

    expect(fromWidest('items')).toBe('4.5 4.5 4.5 3.5 3.5 2.5 2.5 2.5');
    expect(fromWidest('gap')).toBe('60px 50px 40px 40px 40px 36px 14px 12px');
  });

  it('cuts a slide and shows arrows only at the widths that have too many', () => {
    serve(
      <Slider label="Seen" itemsPerView={{ xs: 1 }} slideCut={20}>
        {slides(3)}
      </Slider>,
    );

    expect(fromWidest('items')).toBe('4 4 4 3 3 2.2 2.2 1.2');
    expect(fromWidest('controls')).toBe(`${'hidden '.repeat(5)}visible visible visible`);
  });

  it('shows nothing without slides', () => {
    renderInShop(
      <Slider label="Seen" heading={<h2>Seen</h2>}>
        {[null, false]}
      </Slider>,
    );

    expect(screen.queryByRole('region')).toBeNull();
    expect(screen.queryByRole('heading')).toBeNull();
  });

  it.each([{ itemsPerView: 0 }, { slideCut: 100 }, { slideCut: -1 }])('refuses %j', (props) => {
    const slider = (
      <Slider label="Seen" {...props}>
        {slides(2)}
      </Slider>
    );

    expect(() => renderInShop(slider)).toThrow(/Slider needs/);
  });
});
