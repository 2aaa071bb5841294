import { fireEvent, screen, within } from '@testing-library/react';
import { VariantPicker } from 'cortado-ui';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const option = (id, availability, more) => ({
  id,
  label: id,
  representation: 'text',
  availability,
  href: `?size=${id}`,
  ...more,
});

const options = [
  option('S', 'available', { price: 1999 }),
  option('M', 'currently-unavailable'),
  option('L', 'back-in-stock'),
  option('XL', 'soldout'),
  option('XXL', 'available', { href: undefined }),
];

const radio = (id) => screen.getByRole('radio', { name: new RegExp(`^${id}\\b`) });

function renderPicker(props) {
  const onValueChange = vi.fn();
  const picker = <VariantPicker label="Size" {...{ options, onValueChange }} {...props} />;

  return { onValueChange, ...renderInShop(picker) };
}

describeConformance('variant-picker', (props) => (
  <VariantPicker label="Size" options={options} defaultValue="S" {...props} />
));

describe('VariantPicker', () => {
  it('follows an option that changes, and calls the latest handler from one that does not', () => {
    const { rerender } = renderPicker({ value: 'S' });
    const onValueChange = vi.fn();
    const changed = options.with(0, option('S', 'available', { price: 999 }));

    rerender(<VariantPicker label="Size" value="S" options={changed} {...{ onValueChange }} />);
    fireEvent.click(radio('XXL'));

    expect(radio('S')).toHaveTextContent('€9.99');
    expect(onValueChange).toHaveBeenCalledExactlyOnceWith('XXL');
  });

  it('lists all but the sold-out options, with price or status', () => {
    renderPicker({ value: 'S' });
    const group = within(screen.getByRole('radiogroup', { name: 'Size' }));

    expect(group.getAllByRole('radio').map(({ textContent }) => textContent.trim())).toEqual([
      'S €19.99',
      'M Currently unavailable',
      'L Notify me',
      'XXL',
    ]);
    expect(radio('S')).toBeChecked();
  });

  it('does not repeat a price that is the label', () => {
    renderPicker({ options: [option('€25.00', 'available', { price: 2500 })] });

    expect(screen.getByRole('radio').textContent.trim()).toBe('€25.00');
  });

  it("is plain links in the server's HTML", () => {
    const page = document.createElement('div');
    page.innerHTML = renderToString(<VariantPicker label="Size" options={options} value="L" />);

    expect([...page.querySelectorAll('[href]')].map(({ search }) => search)).toEqual([
      '?size=S',
      '?size=L',
    ]);
    expect(page.querySelector('[aria-current]').search).toBe('?size=L');
    expect(page.querySelector('[tabindex], [role="radio"]')).toBeNull();
  });

  it('emits and follows no link, unless a new tab is asked for', () => {
    const { onValueChange } = renderPicker({ options: [option('S', 'available', { href: '#s' })] });

    expect(fireEvent.click(radio('S'), { ctrlKey: true })).toBe(true);
    expect(onValueChange).not.toHaveBeenCalled();
    expect(fireEvent.click(radio('S'))).toBe(false);
    expect(onValueChange).toHaveBeenCalledExactlyOnceWith('S');
  });

  it('ignores the selected and the unavailable option, and keeps a held value', async () => {
    const { user, onValueChange } = renderPicker({ value: 'S' });

    for (const id of ['S', 'M', 'L']) await user.click(radio(id));

    expect(onValueChange).toHaveBeenCalledExactlyOnceWith('L');
    expect(radio('S')).toBeChecked();
  });

  it('is one tab stop, whose arrows wrap and skip what is unavailable', async () => {
    const { user, onValueChange } = renderPicker({ defaultValue: 'L' });

    await user.tab();
    await user.keyboard('{ArrowLeft}{ArrowUp}{ArrowRight}{ArrowDown}{End}{Home}');
    expect(onValueChange.mock.calls.flat()).toEqual(['S', 'XXL', 'S', 'L', 'XXL', 'S']);
    expect(radio('S')).toHaveFocus();

    await user.tab();
    expect(document.body).toHaveFocus();
  });

  it('can be reached and chosen when the selected article is sold out', async () => {
    const { user, onValueChange } = renderPicker({ value: 'XL' });

    await user.tab();
    await user.keyboard(' ');

    expect(screen.getByText('XL')).toBeVisible();
    expect(onValueChange).toHaveBeenCalledExactlyOnceWith('S');
  });

  it('names colours and pictures, and keeps their data out of styles and scripts', () => {
    const { container } = renderPicker({
      options: [
        option('Sage', 'back-in-stock', { representation: 'color', color: 'red;position:fixed' }),
        option('Clay', 'available', {
          representation: 'image',
          image: { url: '/clay.webp' },
          href: 'javascript:void 0',
        }),
      ],
    });

    expect(radio('Sage')).toHaveAccessibleName('Sage, Notify me');
    expect(radio('Clay')).not.toHaveAttribute('href');
    expect(container.querySelector('img')).toMatchObject({ width: 64, height: 53 });
    expect(container.querySelector('[style]')).toBeNull();
  });

  it.each(['id', 'representation', 'availability'])('refuses an option without %s', (field) => {
    expect(() => renderPicker({ options: [{ ...options[0], [field]: undefined }] })).toThrow(field);
  });
});
