import { fireEvent, screen } from '@testing-library/react';
import { ExpansionPanel, ExpansionPanelGroup } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { serve } from '../../support/hydrate.js';
import { renderInShop } from '../../support/render.js';

const Panel = ({ value = 'a', ...props }) => (
  <ExpansionPanel title={value} value={value} {...props}>
    About {value}
  </ExpansionPanel>
);

const Group = (props) => (
  <ExpansionPanelGroup {...props}>
    <Panel value="a" />
    <Panel value="b" />
    <Panel value="c" />
  </ExpansionPanelGroup>
);

describeConformance('expansion-panel', Panel);
describeConformance('expansion-panel-group', Group);

const details = (title) => screen.getByText(title).closest('details');
const openTitles = () =>
  [...document.querySelectorAll('[open] > summary > h3')].map((title) => title.textContent);

/** What the browser does when its search finds text in a closed panel. */
function reveal(title) {
  details(title).open = true;
  fireEvent(details(title), new Event('toggle'));
}

describe('ExpansionPanel', () => {
  it.each([
    [{}, ['a']],
    [{ defaultOpen: true }, []],
    [{ open: false }, []],
    [{ disabled: true }, []],
    [{ locked: true }, ['a']],
  ])('with %o a click leaves %j open', async (props, open) => {
    await renderInShop(<Panel {...props} />).user.click(screen.getByText('a'));

    expect(openTitles()).toEqual(open);
  });

  it('collapses when it is disabled, and stays so afterwards', () => {
    const onOpenChange = vi.fn();
    const { rerender } = renderInShop(<Panel defaultOpen />);

    rerender(<Panel defaultOpen disabled onOpenChange={onOpenChange} />);
    rerender(<Panel defaultOpen />);

    expect(openTitles()).toEqual([]);
    expect(onOpenChange.mock.calls).toEqual([[false]]);
  });

  it.each([
    [{}, ['a']],
    [{ open: false }, []],
    [{ disabled: true }, []],
  ])("with %o the browser's search leaves %j open", (props, open) => {
    renderInShop(<Panel {...props} />);
    reveal('a');

    expect(openTitles()).toEqual(open);
  });
});

describe('ExpansionPanelGroup', () => {
  it.each([
    [false, ['b']],
    [true, ['a', 'b']],
  ])('with multiple=%s opening a second leaves %j open', async (multiple, open) => {
    const onValueChange = vi.fn();
    const { user } = renderInShop(
      <Group multiple={multiple} defaultValue={['a']} onValueChange={onValueChange} />,
    );

    await user.click(screen.getByText('b'));

    expect(openTitles()).toEqual(open);
    expect(onValueChange.mock.calls).toEqual([[open]]);
  });

  it('keeps the value that its parent holds', async () => {
    await renderInShop(<Group value={['a']} />).user.click(screen.getByText('b'));

    expect(openTitles()).toEqual(['a']);
  });

  it("leaves a locked panel, and a panel inside another, out of the group's choice", async () => {
    const { user } = renderInShop(
      <ExpansionPanelGroup defaultValue={['b']}>
        <Panel locked />
        <ExpansionPanel title="b" value="b">
          <Panel value="c" />
        </ExpansionPanel>
      </ExpansionPanelGroup>,
    );

    await user.click(screen.getByText('c'));

    expect(openTitles()).toEqual(['a', 'b', 'c']);
  });

  it('serves closed content, and keeps every panel that was toggled before hydration', async () => {
    const onValueChange = vi.fn();
    const hydrate = serve(<Group multiple defaultValue={['a']} onValueChange={onValueChange} />);
    expect(details('c')).toHaveTextContent('About c');

    for (const title of ['a', 'b', 'c']) details(title).toggleAttribute('open');
    await hydrate();

    expect(openTitles()).toEqual(['b', 'c']);
    expect(onValueChange).toHaveBeenLastCalledWith(['b', 'c']);
  });
});
