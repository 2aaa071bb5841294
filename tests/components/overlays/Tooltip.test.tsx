import { fireEvent, screen } from '@testing-library/react';
import { Tooltip } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const Hint = (props) => (
  <Tooltip content="Incl. VAT" {...props}>
    <button>Info</button>
  </Tooltip>
);

describeConformance('tooltip', Hint);

const trigger = () => screen.getByRole('button');
const isShown = () => !screen.getByText('Incl. VAT').hidden;
const tap = (user, target) => user.pointer({ keys: '[TouchA]', target });

describe('Tooltip', () => {
  it('describes its trigger, even while hidden', () => {
    renderInShop(<Hint />);

    expect(isShown()).toBe(false);
    expect(trigger()).toHaveAccessibleDescription('Incl. VAT');
  });

  it.each([
    ['hover', (user) => user.hover(trigger())],
    ['focus', (user) => user.tab()],
    ['a click', (user) => user.click(trigger())],
    ['a second click', (user) => user.dblClick(trigger())],
    ['Enter after Escape', (user) => user.keyboard('{Tab}{Escape}{Enter}')],
    ['a tap', (user) => tap(user, trigger())],
  ])('shows on %s', async (_, show) => {
    await show(renderInShop(<Hint />).user);

    expect(isShown()).toBe(true);
  });

  it.each([
    ['Escape', (user) => user.keyboard('{Escape}')],
    ['leaving', (user) => user.tab()],
    ['a resize', () => fireEvent.resize(window)],
    ['turning the phone', () => fireEvent(window, new Event('orientationchange'))],
    ['a second tap', (user) => tap(user, trigger())],
    ['a touch elsewhere', () => fireEvent.pointerDown(document.body, { pointerType: 'touch' })],
  ])('hides on %s', async (_, hide) => {
    const onOpenChange = vi.fn();
    const { user } = renderInShop(<Hint onOpenChange={onOpenChange} />);

    await tap(user, trigger());
    await hide(user);

    expect(isShown()).toBe(false);
    expect(onOpenChange.mock.calls).toEqual([[true], [false]]);
  });

  it('stays while its parent says so', async () => {
    await renderInShop(<Hint open />).user.keyboard('{Escape}');

    expect(isShown()).toBe(true);
  });
});
