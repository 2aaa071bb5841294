import { screen } from '@testing-library/react';
import { Tabs } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const tabs = ['a', 'b', 'c', 'd'].map((value) => ({
  value,
  label: value,
  content: `About ${value}`,
  disabled: value === 'b',
}));

const Letters = (props) => <Tabs label="Letters" tabs={tabs} {...props} />;

describeConformance('tabs', Letters);

describe('Tabs', () => {
  it.each([
    ['{ArrowRight}', 'c'],
    ['{ArrowLeft}', 'd'],
    ['{End}', 'd'],
    ['{End}{ArrowRight}', 'a'],
    ['{End}{Home}', 'a'],
  ])('goes with %s to %s', async (keys, name) => {
    const onValueChange = vi.fn();
    const { user } = renderInShop(<Letters onValueChange={onValueChange} />);

    await user.keyboard(`{Tab}${keys}`);

    expect(screen.getByRole('tab', { name, selected: true })).toHaveFocus();
    expect(screen.getByRole('tabpanel', { name })).toHaveTextContent(`About ${name}`);
    expect(onValueChange).toHaveBeenLastCalledWith(name);
  });

  it('keeps the value that its parent holds', async () => {
    await renderInShop(<Letters value="c" />).user.click(screen.getByText('d'));

    expect(screen.getByRole('tabpanel')).toHaveTextContent('About c');
  });

  it.each(['b', 'gone'])('shows the first tab in place of %s', (value) => {
    renderInShop(<Letters value={value} />);

    expect(screen.getByRole('tabpanel')).toHaveTextContent('About a');
  });
});
