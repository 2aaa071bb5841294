import { screen } from '@testing-library/react';
import { Checkbox, Select, TextField } from 'cortado-ui';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { serve } from '../../support/hydrate.js';
import { renderInShop } from '../../support/render.js';

const options = [
  { value: 'a', label: 'Arabica' },
  { value: 'r', label: 'Robusta' },
];

const fields = {
  select: (props) => <Select label="Bean" options={options} {...props} />,
  'text-field': (props) => <TextField label="Bean" {...props} />,
  checkbox: (props) => <Checkbox label="Bean" {...props} />,
};

const control = () => screen.getByLabelText('Bean');

for (const [hook, element] of Object.entries(fields))
  describeConformance(hook, element, { isField: true });

describe.each([
  {
    hook: 'select',
    edit: (user) => user.selectOptions(control(), 'r'),
    held: { value: 'a' },
    callback: 'onValueChange',
    reported: 'r',
    property: 'value',
  },
  {
    hook: 'text-field',
    edit: (user) => user.type(control(), 'r'),
    held: { value: '' },
    callback: 'onValueChange',
    reported: 'r',
    property: 'value',
  },
  {
    hook: 'checkbox',
    edit: (user) => user.click(control()),
    held: { checked: false },
    callback: 'onCheckedChange',
    reported: true,
    property: 'checked',
  },
])('$hook', ({ hook, edit, held, callback, reported, property }) => {
  const Field = fields[hook];

  it('holds its own value, and calls both handlers', async () => {
    const handlers = { [callback]: vi.fn(), onChange: vi.fn() };
    const { user } = renderInShop(<Field {...handlers} />);

    await edit(user);

    expect(control()[property]).toBe(reported);
    expect(handlers[callback].mock.calls).toEqual([[reported]]);
    expect(handlers.onChange).toHaveBeenCalledOnce();
  });

  it('keeps the value that its parent holds', async () => {
    const { user } = renderInShop(<Field {...held} />);

    await edit(user);

    expect(control()[property]).toBe(held[property]);
  });

  it('keeps and reports what was entered before hydration', async () => {
    const onReport = vi.fn();
    const hydrate = serve(<Field {...{ [callback]: onReport }} />);

    await edit(userEvent.setup());
    await hydrate();

    expect(control()[property]).toBe(reported);
    expect(onReport.mock.calls).toEqual([[reported]]);
  });

  it('reports nothing at hydration when nothing was entered', async () => {
    const onReport = vi.fn();
    await serve(<Field {...held} {...{ [callback]: onReport }} />)();

    expect(onReport).not.toHaveBeenCalled();
  });

  it('is described by its hint, its error and a description of its own', () => {
    renderInShop(
      <>
        <p id="own">Own.</p>
        <Field hint="Hint." error="Wrong." aria-describedby="own" />
      </>,
    );

    expect(control()).toHaveAccessibleDescription('Own. Hint. Wrong.');
    expect(control()).toBeInvalid();
  });
});

describe('Select', () => {
  it('starts on its placeholder, which a required field does not accept', () => {
    renderInShop(<fields.select placeholder="Please choose" required />);

    expect(control()).toHaveDisplayValue('Please choose');
    expect(control()).toBeInvalid();
  });

  it.each([{ value: 'gone' }, { options: [{ ...options[0], disabled: true }, options[1]] }])(
    "does not take the browser's own first choice for the shopper's, with %o",
    async (props) => {
      const onValueChange = vi.fn();
      await serve(<fields.select {...props} onValueChange={onValueChange} />)();

      expect(onValueChange).not.toHaveBeenCalled();
    },
  );
});
