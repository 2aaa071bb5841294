import { screen } from '@testing-library/react';
import { IconButton } from 'cortado-ui';
import { Plus } from 'lucide';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const Add = (props) => <IconButton icon={Plus} label="Add" {...props} />;

describeConformance('icon-button', Add);

describe('IconButton', () => {
  it.each([
    [{}, 1],
    [{ state: 'active' }, 1],
    [{ state: 'disabled' }, 0],
    [{ disabled: true }, 0],
    [{ disabled: true, href: '#cart' }, 0],
  ])('with %o reports %i presses', async (props, presses) => {
    const onClick = vi.fn();
    const { user } = renderInShop(<Add {...props} onClick={onClick} />);

    await user.click(screen.getByLabelText('Add'));

    expect(onClick).toHaveBeenCalledTimes(presses);
  });

  it('is a link when it has an address', () => {
    renderInShop(<Add href="/cart" />);

    expect(screen.getByRole('link', { name: 'Add' })).toHaveAttribute('href', '/cart');
  });

  it.each(['size', 'variant', 'state'])('refuses an unknown %s', (prop) => {
    expect(() => renderInShop(<Add {...{ [prop]: 'other' }} />)).toThrow(`${prop}="other"`);
  });
});
