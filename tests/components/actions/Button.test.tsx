import { screen } from '@testing-library/react';
import { Button } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

describeConformance('button', (props) => <Button {...props}>Buy</Button>);

describe('Button', () => {
  it('is pressed with Enter and Space', async () => {
    const onClick = vi.fn();
    const { user } = renderInShop(<Button onClick={onClick}>Buy</Button>);

    await user.tab();
    await user.keyboard('{Enter} ');

    expect(onClick).toHaveBeenCalledTimes(2);
  });

  it('keeps the focus but submits nothing while loading', async () => {
    const onSubmit = vi.fn();
    const { user } = renderInShop(
      <form onSubmit={onSubmit}>
        <Button type="submit" loading>
          Buy
        </Button>
      </form>,
    );

    await user.click(screen.getByRole('button', { name: /Buy.*Loading/ }));

    expect(screen.getByRole('button')).toHaveFocus();
    expect(onSubmit).not.toHaveBeenCalled();
  });

  it("is the host's link when it has an address", () => {
    const linkComponent = ({ children, ...props }) => (
      <a data-router {...props}>
        {children}
      </a>
    );
    renderInShop(<Button href="/cart">Cart</Button>, { linkComponent });

    expect(screen.getByRole('link')).toHaveAttribute('href', '/cart');
    expect(screen.getByRole('link')).toHaveAttribute('data-router');
  });

  it.each([{ href: ' java\tscript:alert(1)' }, { href: '/cart', disabled: true }])(
    'leads nowhere with %o',
    (props) => {
      renderInShop(<Button {...props}>Cart</Button>);

      expect(screen.getByText('Cart').parentElement).not.toHaveAttribute('href');
    },
  );

  it('ripples for at least 250 ms', async () => {
    const { user } = renderInShop(<Button>Buy</Button>);
    const animate = vi.fn();
    screen.getByRole('button').animate = animate;

    await user.click(screen.getByRole('button'));

    expect(animate.mock.calls[0][1].duration).toBeGreaterThanOrEqual(250);
  });

  it('names the allowed variants when given another', () => {
    expect(() => renderInShop(<Button variant="ghost" />)).toThrow('Use one of primary, secondary');
  });
});
