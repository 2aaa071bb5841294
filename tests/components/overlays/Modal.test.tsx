import { act, fireEvent, screen } from '@testing-library/react';
import { Button, Modal } from 'cortado-ui';
import { createRef, StrictMode } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

describeConformance('modal', (props) => <Modal open title="Delivery" {...props} />);

const dialog = () => screen.getByRole('dialog', { name: 'Delivery' });
const isPageMarked = () => document.documentElement.hasAttribute('data-cortado-modal-open');

describe('Modal', () => {
  it.each([
    ['Escape', (user) => user.keyboard('{Escape}')],
    ['the close button', (user) => user.click(screen.getByRole('button', { name: 'Close' }))],
    ['the backdrop', (user) => user.click(dialog())],
    ['the browser closing it', () => act(() => dialog().close())],
    ['going back', () => fireEvent.popState(window)],
    [
      'returning to a cached page',
      () => fireEvent(window, new PageTransitionEvent('pageshow', { persisted: true })),
    ],
  ])('closes once on %s, and frees the page', async (_, dismiss) => {
    const onOpenChange = vi.fn();
    const { user } = renderInShop(
      <StrictMode>
        <Modal defaultOpen title="Delivery" onOpenChange={onOpenChange} />
      </StrictMode>,
    );
    screen.getByRole('button').focus();
    expect(isPageMarked()).toBe(true);

    await dismiss(user);

    expect(onOpenChange.mock.calls).toEqual([[false]]);
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(isPageMarked()).toBe(false);
  });

  it('stays open when a press begins inside and ends on the backdrop', async () => {
    const { user } = renderInShop(
      <Modal defaultOpen title="Delivery">
        Free
      </Modal>,
    );

    await user.pointer([
      { keys: '[MouseLeft>]', target: screen.getByText('Free') },
      { target: dialog() },
      '[/MouseLeft]',
    ]);

    expect(dialog()).toBeInTheDocument();
  });

  it('stays open while its parent says so', () => {
    renderInShop(<Modal open title="Delivery" />);

    act(() => dialog().close());

    expect(dialog()).toHaveAttribute('open');
  });

  it('closes the inner of two first, and keeps the page marked until the last is gone', async () => {
    const { user, unmount } = renderInShop(
      <Modal defaultOpen title="Delivery">
        <Modal defaultOpen title="Countries">
          Austria
        </Modal>
      </Modal>,
    );

    screen.getAllByRole('button')[1].focus();
    await user.keyboard('{Escape}');

    expect(screen.getAllByRole('dialog')).toEqual([dialog()]);
    expect(isPageMarked()).toBe(true);

    unmount();
    expect(isPageMarked()).toBe(false);
  });

  it('shows the inner of two that open together last, so that it lies on top', () => {
    const showModal = vi.spyOn(HTMLDialogElement.prototype, 'showModal');
    renderInShop(
      <Modal open id="outer" title="Delivery">
        <Modal open id="inner" title="Countries" />
      </Modal>,
    );

    expect(showModal.mock.contexts.map(({ id }) => id)).toEqual(['outer', 'inner']);
  });

  it('puts the focus where it is told, and then back on the opener', () => {
    const ref = createRef();
    const page = (open) => (
      <>
        <Button>Open</Button>
        <Modal
          open={open}
          title="Delivery"
          initialFocusRef={ref}
          footer={<Button ref={ref}>Done</Button>}
        />
      </>
    );
    const { rerender } = renderInShop(page(false));
    screen.getByRole('button').focus();

    rerender(page(true));
    expect(screen.getByRole('button', { name: 'Done' })).toHaveFocus();

    rerender(page(false));
    expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus();
  });
});
