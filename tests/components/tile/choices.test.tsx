import { screen, within } from '@testing-library/react';
import { ProductTile } from 'cortado-ui';
import { toTileModel } from 'cortado-ui/domain';
import { DE } from 'cortado-ui/sites';
import { describe, expect, it, vi } from 'vitest';
import { serve } from '../../support/hydrate.js';
import { shirt } from '../../support/products.js';
import { renderInShop } from '../../support/render.js';

const product = toTileModel(shirt, DE, { productUrl: () => '/shirt' });
const link = (name) => screen.getByRole('link', { name });
const button = (name) => screen.getByRole('button', { name });
const panel = () => screen.queryByRole('group', { name: /sizes/ });

const withSiblings = (...siblings) => {
  const siblingProducts = siblings.map((fields, n) => ({
    id: `p${n}`,
    title: `Towel ${n}`,
    productViewUrl: `/p${n}`,
    ...fields,
  }));
  return { ...siblingProducts[0], siblingProducts };
};

/** Renders with a router's link, which notes where it would go. */
function renderTile(props) {
  const visits = [];
  const linkComponent = ({ href, onClick, children, ...rest }) => (
    <a
      {...rest}
      href={href}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) visits.push(href);
        event.preventDefault();
      }}
    >
      {children}
    </a>
  );

  return {
    visits,
    ...renderInShop(<ProductTile product={product} {...props} />, { linkComponent }),
  };
}

describe('siblings', () => {
  it('a new one switches the tile, and the displayed one leads to its page', async () => {
    const onSiblingChange = vi.fn();
    const { user, visits } = renderTile({ onSiblingChange });

    await user.click(link('blue'));
    expect(link('Shirt')).toHaveAttribute('href', '/shirt?dim1=blue');
    expect(visits).toEqual([]);

    await user.keyboard('{Enter}');
    expect(visits).toEqual(['/shirt?dim1=blue']);
    expect(onSiblingChange).toHaveBeenCalledExactlyOnceWith('blue', product.siblingProducts[1]);
  });

  it('stays with the one that its parent holds', async () => {
    const { user } = renderTile({ sibling: 'blue' });
    await user.click(link('red'));

    expect(link('blue')).toHaveAttribute('aria-current');
  });

  it('each has its own heart, and the plus buys the displayed one', async () => {
    const onQuickBuy = vi.fn();
    const { user } = renderTile({ defaultWishlisted: false, onQuickBuy });

    await user.click(button(/wishlist/));
    await user.click(link('blue'));
    await user.click(button('Choose and add to cart: Shirt'));

    expect(button(/wishlist/)).not.toHaveAttribute('data-filled');
    expect(onQuickBuy).toHaveBeenCalledWith(
      expect.objectContaining({ dim1: 'blue', needsChoice: true }),
    );
  });

  it.each([
    [3, undefined, {}],
    [4, undefined, { 3: '+1' }],
    [7, undefined, { 3: '+4', '4 5 6': '+3' }],
    [7, 6, { 3: '+4', 4: '+3', 5: '+2', 6: '+1' }],
    [7, 2, { '3 4 5 6': '+5' }],
  ])('%i with a maximum of %s leave, by room, %j', (count, maxThumbnails, surplus) => {
    renderTile({ product: withSiblings(...Array.from({ length: count })), maxThumbnails });
    const counters = [...document.querySelectorAll('[data-part=tile-surplus]')];

    expect(Object.fromEntries(counters.map((one) => [one.dataset.room, one.textContent]))).toEqual(
      surplus,
    );
  });

  it('an unavailable product offers its one available sibling, which keeps the focus', async () => {
    const { user } = renderTile({ product: withSiblings({ availability: 'UNAVAILABLE' }, {}) });
    await user.click(link('Towel 1'));

    expect(screen.getByRole('heading')).toHaveTextContent('Towel 1');
    expect(screen.getByRole('link', { current: true })).toHaveFocus();
  });

  it("a colour cannot add styles of its own to the server's HTML", () => {
    const swatches = [{ swatchColor: 'rgb(1, 2, 3)' }, { swatchColor: 'red;position:fixed' }];
    serve(<ProductTile product={withSiblings(...swatches)} />);
    const [first, second] = document.querySelectorAll('[data-part=tile-sibling]');

    expect(first.style.backgroundColor).toBe('rgb(1, 2, 3)');
    expect(second.style.position).toBe('');
  });
});

describe('the panel of sizes', () => {
  it('opens by keyboard, and Escape returns to its button', async () => {
    const { user } = renderTile();
    await user.keyboard('{Tab}{Tab}{Enter}{Tab}');

    expect(
      within(panel())
        .getAllByRole('link')
        .map((one) => one.ariaLabel ?? one.text),
    ).toEqual(['S, Currently unavailable', 'M', 'L', 'XL, Notification available']);
    expect(link(/^S,/)).toHaveFocus();

    await user.keyboard('{Escape}');
    expect(panel()).toBeNull();
    expect(button('4 sizes')).toHaveFocus();
  });

  it('opens under the mouse, and closes when it leaves', async () => {
    const { user } = renderTile();

    await user.hover(screen.getByRole('article'));
    expect(panel()).toBeInTheDocument();
    await user.unhover(screen.getByRole('article'));
    expect(panel()).toBeNull();
  });

  it('a size emits its event, runs the hook, and then leads to dim1 and dim2', async () => {
    const steps = [];
    const { user, visits } = renderTile({
      onDimensionSelect: ({ key }) => steps.push(key),
      beforeDimensionForward: (url) => steps.push(url),
    });
    await user.keyboard('{Tab}{Tab}{Enter}{Tab}{Tab}{Enter}');

    expect(steps).toEqual(['M', '/shirt?dim1=red&dim2=M']);
    expect(visits).toEqual(['/shirt?dim1=red&dim2=M']);
  });

  it('ignores unavailable sizes when told to', async () => {
    const { user } = renderTile({ ignoreUnavailableDimensions: true });
    await user.click(button('4 sizes'));

    expect(button(/^S,/)).toBeDisabled();
    expect(link(/^XL,/)).toBeInTheDocument();
  });

  it('on a subscription signals the choice and leads nowhere', async () => {
    const [onDimensionSelect, onSubscriptionDimensionSelect] = [vi.fn(), vi.fn()];
    const { user, visits } = renderTile({
      product: toTileModel({ ...shirt, productType: 'COFFEE_SUBSCRIPTION' }, DE),
      onDimensionSelect,
      onSubscriptionDimensionSelect,
    });
    await user.click(button('4 sizes'));
    await user.click(button('L'));

    expect(onSubscriptionDimensionSelect).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ key: 'L' }),
      expect.objectContaining({ dim1: 'red', dim2: 'L' }),
    );
    expect(onDimensionSelect).not.toHaveBeenCalled();
    expect(visits).toEqual([]);
  });
});
