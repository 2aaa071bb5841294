import type { Meta, StoryObj } from '@storybook/react-vite';
import { breakpoints } from 'cortado-ui';
import { Sheet, sheetParameters } from './Sheet.js';
import { Table } from './Table.js';

export default {
  title: 'Foundations/Breakpoints',
  tags: ['!autodocs'],
  parameters: sheetParameters,
} satisfies Meta;

const ranges = Object.entries(breakpoints).map(([name, upTo], index, all) => ({
  name,
  from: (all[index - 1]?.[1] ?? -1) + 1,
  upTo,
  isOpen: index === all.length - 1,
}));

export const Breakpoints: StoryObj = {
  render: () => (
    <Sheet
      title="Breakpoints"
      lead="Each name stands for the widths up to its bound. The desktop layout starts above l. The viewport menu in the toolbar shows any story at each of them."
    >
      <Table
        label="Breakpoints"
        columns={['Name', 'Widths in px', 'Condition', 'Range']}
        rows={ranges.map(({ name, from, upTo, isOpen }) => [
          name,
          isOpen ? `${from} and more` : `${from} to ${upTo}`,
          <code key={name}>{isOpen ? "media.above('3xl')" : `media.upTo('${name}')`}</code>,
          <div
            key={name}
            style={{
              width: (upTo - from) / 4,
              height: 16,
              marginInlineStart: from / 4,
              background: 'var(--cortado-color-accent)',
            }}
          />,
        ])}
      />
    </Sheet>
  ),
};
