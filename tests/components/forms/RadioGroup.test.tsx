import { screen } from '@testing-library/react';
import { RadioGroup } from 'cortado-ui';
import { useState } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { serve } from '../../support/hydrate.js';
import { renderInShop } from '../../support/render.js';

const options = [
  { value: 'whole', label: 'Whole', aside: '€9', description: '500 g' },
  { value: 'pads', label: 'Pads', disabled: true },
  { value: 'ground', label: 'Ground' },
];

const Beans = (props) => <RadioGroup label="Type" options={options} {...props} />;
const radio = (name) => screen.getByRole('radio', { name });

describeConformance('radio-group', Beans);

describe('RadioGroup', () => {
  it('skips a disabled option with the arrow keys, and is sent with its form', async () => {
    const onValueChange = vi.fn();
    const { user } = renderInShop(
      <form aria-label="Buy">
        <Beans name="type" defaultValue="whole" onValueChange={onValueChange} />
      </form>,
    );

    await user.tab();
    await user.keyboard('{ArrowDown}');

    expect(onValueChange.mock.calls).toEqual([['ground']]);
    expect(screen.getByRole('form')).toHaveFormValues({ type: 'ground' });
  });

  it('keeps the value that its parent holds', async () => {
    const { user } = renderInShop(<Beans value="whole" />);

    await user.click(radio('Ground'));

    expect(radio('Whole €9 500 g')).toBeChecked();
  });

  it('keeps two unnamed groups apart', () => {
    renderInShop(
      <>
        <Beans defaultValue="whole" />
        <Beans defaultValue="ground" />
      </>,
    );

    expect(screen.getAllByRole('radio', { checked: true })).toHaveLength(2);
  });

  it('hands a choice made before hydration to its parent', async () => {
    function Parent() {
      const [value, setValue] = useState('whole');

      return <Beans value={value} onValueChange={setValue} data-value={value} />;
    }
    const hydrate = serve(<Parent />);

    radio('Ground').click();
    await hydrate();

    expect(radio('Ground')).toBeChecked();
    expect(screen.getByRole('radiogroup', { name: 'Type' })).toHaveAttribute(
      'data-value',
      'ground',
    );
  });
});
