import { fireEvent, screen } from '@testing-library/react';
import { BackToTop, Breadcrumb } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const items = [{ label: 'Home', href: '/' }, { label: 'Coffee' }, { label: 'Alto Sereno' }];

describeConformance('breadcrumb', (props) => <Breadcrumb items={items} {...props} />);
describeConformance('back-to-top', (props) => <BackToTop {...props} />);

describe('Breadcrumb', () => {
  it('links what has an address, and marks the last item as the page', () => {
    renderInShop(<Breadcrumb items={items} />);

    expect(screen.getByRole('link')).toHaveTextContent('Home');
    expect(document.querySelector('[aria-current=page]')).toHaveTextContent('Alto Sereno');
  });
});

describe('BackToTop', () => {
  function scrollThrough(positions) {
    vi.stubGlobal('innerHeight', 1000);

    for (const position of positions) {
      vi.stubGlobal('scrollY', position);
      fireEvent.scroll(window);
    }
  }

  it.each([
    [[3000], false],
    [[3000, 1201], true],
    [[3000, 1200], false],
    [[3000, 2000, 2000], true],
    [[3000, 2000, 2001], false],
  ])('after scrolling through %j in a 1000 px window, shows: %s', (positions, isShown) => {
    renderInShop(<BackToTop />);
    scrollThrough(positions);

    expect(screen.queryByRole('button') !== null).toBe(isShown);
  });

  it('lies at z-index 1000, and takes page and focus to the top', async () => {
    const scrollTo = vi.spyOn(window, 'scrollTo');
    const { user } = renderInShop(<BackToTop />);
    scrollThrough([3000, 2000]);
    expect(screen.getByRole('button').style.zIndex).toBe('1000');

    await user.click(screen.getByRole('button'));

    expect(scrollTo).toHaveBeenCalledWith({ top: 0, behavior: 'smooth' });
    expect(document.body).toHaveFocus();
  });
});
