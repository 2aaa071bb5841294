import { act, screen } from '@testing-library/react';
import { Button, QuantityInput } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { serve } from '../../support/hydrate.js';
import { renderInShop } from '../../support/render.js';

describeConformance('quantity-input', (props) => <QuantityInput {...props} />, { isField: true });

const field = () => screen.getByLabelText('Quantity');
const minus = () => screen.getByLabelText('Decrease quantity');
const plus = () => screen.getByLabelText('Increase quantity');

describe('QuantityInput', () => {
  it('steps from 1 to 10, and disables the button at each end', async () => {
    const { user } = renderInShop(<QuantityInput />);
    expect(minus()).toBeDisabled();

    await user.click(plus());
    expect(field()).toHaveValue('2');

    await user.type(field(), '{End}');
    expect(field()).toHaveValue('10');
    expect(plus()).toBeDisabled();
  });

  it.each([
    ['15', 15],
    ['', 8],
    ['-1', 5],
    ['2,5', 5],
    ['12.9', 12],
    ['many', 8],
    ['9'.repeat(30), 20],
  ])('leaves %j alone while typing, and commits %i', async (typed, committed) => {
    const onValueChange = vi.fn();
    const { user } = renderInShop(
      <QuantityInput min={5} max={20} defaultValue={8} onValueChange={onValueChange} />,
    );

    await user.clear(field());
    if (typed) await user.keyboard(typed);
    expect(field()).toHaveValue(typed);
    expect(onValueChange).not.toHaveBeenCalled();

    await user.tab();
    expect(field()).toHaveValue(String(committed));
    expect(onValueChange.mock.calls).toEqual(committed === 8 ? [] : [[committed]]);
  });

  it.each([
    ['Enter', (user) => user.keyboard('{Enter}')],
    ['a tap that leaves the focus', () => act(() => field().form.requestSubmit())],
  ])('is corrected before its form is sent by %s', async (_, submit) => {
    let sent;
    const onSubmit = (event) => {
      event.preventDefault();
      sent = new FormData(event.target).get('quantity');
    };
    const { user } = renderInShop(
      <form onSubmit={onSubmit}>
        <QuantityInput name="quantity" />
        <Button type="submit">Buy</Button>
      </form>,
    );

    await user.type(field(), '99');
    await submit(user);

    expect(sent).toBe('10');
  });

  it('follows a maximum that shrinks', () => {
    const { rerender } = renderInShop(<QuantityInput defaultValue={8} />);
    rerender(<QuantityInput defaultValue={8} max={3} />);

    expect(field()).toHaveValue('3');
  });

  it('keeps the value that its parent holds', async () => {
    const { user } = renderInShop(<QuantityInput value={2} />);

    await user.type(field(), '{Backspace}7{Enter}{ArrowUp}');

    expect(field()).toHaveValue('2');
  });

  it('disables all three controls', () => {
    renderInShop(<QuantityInput defaultValue={2} disabled />);

    for (const control of [minus(), field(), plus()]) expect(control).toBeDisabled();
  });

  it('lists every whole number, unless there are too many', () => {
    const { rerender } = renderInShop(<QuantityInput appearance="list" min={2} max={4} />);
    expect(screen.getAllByRole('option').map((option) => option.value)).toEqual(['2', '3', '4']);

    rerender(<QuantityInput appearance="list" max={1e9} />);
    expect(field()).toHaveRole('spinbutton');
  });

  it.each(['stepper', 'list'])(
    'as a %s keeps what was entered before hydration',
    async (appearance) => {
      const onValueChange = vi.fn();
      const hydrate = serve(
        <QuantityInput name="quantity" appearance={appearance} onValueChange={onValueChange} />,
      );
      expect(field()).toHaveAttribute('name', 'quantity');

      field().value = '4';
      await hydrate();

      expect(field()).toHaveValue('4');
      expect(onValueChange.mock.calls).toEqual([[4]]);
    },
  );
});
