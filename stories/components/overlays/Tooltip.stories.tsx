import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconButton, Tooltip } from 'cortado-ui';
import { Info } from 'lucide';
import { expect, fn, waitFor } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { narrow } from '../../support/viewports.js';

// The code that places the bubble is fetched on first use.
const firstLoad = { timeout: 10_000 };

/**
 * Explains a term in a sentence or two. It shows on hover, focus, click or a tap, and hides on
 * Escape, a second tap, a touch elsewhere, or when the window changes size. It takes the theme of
 * its trigger.
 *
 * **When not to use it.** Never for what a shopper must know to buy, and never around links or
 * controls: use `Text` or `Modal`.
 *
 * **Keyboard.** It shows when the trigger takes the focus, and on Enter. Escape hides it and
 * leaves the focus where it is.
 */
const meta = {
  title: 'Overlays/Tooltip',
  component: Tooltip,
  args: {
    content: 'The lowest price of the 30 days before the reduction.',
    children: <IconButton icon={Info} label="About this price" variant="activating" />,
    onOpenChange: fn(),
  },
  argTypes: { children: { control: false } },
  render: (args) => (
    <div style={{ padding: '96px 160px' }}>
      <Tooltip {...args} />
    </div>
  ),
} satisfies Meta<typeof Tooltip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OnFocus: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.tab();

    await expect(await canvas.findByRole('tooltip', {}, firstLoad)).toBeVisible();
  },
};

export const HiddenByEscape: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.hover(canvas.getByRole('button'));
    await canvas.findByRole('tooltip', {}, firstLoad);
    await userEvent.keyboard('{Escape}');

    await expect(canvas.queryByRole('tooltip')).toBeNull();
  },
};

/** With no room above or to the side, it moves below and stays on the screen. */
export const InACorner: Story = {
  ...OnFocus,
  globals: narrow,
  render: (args) => (
    <div style={{ minHeight: 140 }}>
      <Tooltip {...args} />
    </div>
  ),
};

export const Closed: Story = {};

export const AllThemes: Story = {
  ...inAllThemes(() => (
    <div style={{ paddingTop: 56, textAlign: 'center' }}>
      <Tooltip open content="Roasted last week">
        <IconButton icon={Info} label="About freshness" />
      </Tooltip>
    </div>
  )),
  play: async ({ canvas }) => {
    await waitFor(() => expect(canvas.getAllByRole('tooltip')).toHaveLength(12), firstLoad);
  },
};
