import { fireEvent, screen, within } from '@testing-library/react';
import { Gallery } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { serve } from '../../support/hydrate.js';
import { renderInShop } from '../../support/render.js';

const pictures = (count, name = 'Bag') =>
  Array.from({ length: count }, (_, n) => ({
    url: `/${name}${n + 1}.jpg`,
    alt: `${name} ${n + 1}`,
  }));

const button = (name) => screen.getByRole('button', { name });
// jsdom applies no media query, so it takes the thumbnails of a desktop for hidden.
const thumbnails = () => document.querySelectorAll('[data-part=gallery-thumbnails] button');
const shownPicture = (inside = screen) => inside.getByRole('img').alt;

describeConformance('gallery', (props) => <Gallery images={pictures(3)} {...props} />);

describe('Gallery', () => {
  it.each([
    [0, []],
    [1, ['Enlarge picture']],
    [2, ['Previous picture', 'Next picture', 'Enlarge picture']],
  ])('with %i pictures has the buttons %j', (count, names) => {
    renderInShop(<Gallery images={pictures(count)} />);

    expect(screen.queryAllByRole('button').map(({ ariaLabel }) => ariaLabel)).toEqual(names);
  });

  it('keeps the space with a placeholder when there is no picture', () => {
    renderInShop(<Gallery images={[]} />);

    expect(document.querySelector('[data-placeholder]')).toBeInTheDocument();
  });

  it('turns by thumbnail, button and arrow key, round both ends', async () => {
    const onValueChange = vi.fn();
    const { user } = renderInShop(<Gallery images={pictures(3)} onValueChange={onValueChange} />);

    await user.click(button('Previous picture'));
    await user.click(button('Next picture'));
    await user.click(thumbnails()[1]);
    await user.click(thumbnails()[1]);
    screen.getByRole('group').focus();
    await user.keyboard('{ArrowRight}{ArrowRight}{ArrowLeft}{Alt>}{ArrowLeft}{/Alt}');

    expect(onValueChange.mock.calls.flat()).toEqual([2, 0, 1, 2, 0, 2]);
    expect(shownPicture()).toBe('Bag 3');
    expect(screen.getByText('3 / 3')).toBeInTheDocument();
    expect(thumbnails()[2]).toHaveAttribute('aria-current');
  });

  it('shows the value that its parent holds, within the pictures that exist', async () => {
    const { user, rerender } = renderInShop(<Gallery images={pictures(3)} value={1} />);
    await user.click(button('Next picture'));
    expect(shownPicture()).toBe('Bag 2');

    rerender(<Gallery images={pictures(3)} value={9} />);
    expect(shownPicture()).toBe('Bag 3');
  });

  it('returns to the first picture only when the pictures are others', () => {
    const { rerender } = renderInShop(<Gallery images={pictures(3)} defaultValue={2} />);
    rerender(<Gallery images={pictures(3)} />);
    expect(shownPicture()).toBe('Bag 3');

    rerender(<Gallery images={pictures(3, 'Cup')} />);
    expect(shownPicture()).toBe('Cup 1');
  });

  it('asks in the HTML of the server for only the first picture at once', () => {
    serve(<Gallery images={pictures(3)} />);

    expect(screen.getByRole('img')).toHaveAttribute('fetchpriority', 'high');
    expect(document.querySelectorAll('img[loading=eager]')).toHaveLength(1);
  });

  it.each([
    ['Escape', (user) => user.keyboard('{Escape}')],
    ['its button', (user) => user.click(button('Close'))],
    ['a hash change', () => fireEvent(window, new HashChangeEvent('hashchange'))],
  ])('enlarges on Enter, and closes on %s at the picture it turned to', async (_name, close) => {
    const { user } = renderInShop(<Gallery images={pictures(3)} label="Alto" defaultValue={1} />);
    screen.getByRole('group').focus();
    await user.keyboard('{Enter}');

    const dialog = within(screen.getByRole('dialog', { name: 'Alto' }));
    expect(shownPicture(dialog)).toBe('Bag 2');
    await user.click(dialog.getByRole('button', { name: 'Next picture' }));
    await close(user);

    expect(screen.queryByRole('dialog')).toBeNull();
    expect(shownPicture()).toBe('Bag 3');
  });
});
