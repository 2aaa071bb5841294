import type { Meta, StoryObj } from '@storybook/react-vite';
import { ExpansionPanel, Text } from 'cortado-ui';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';

/**
 * Folds away details that not every shopper needs. Closed content stays in the HTML, where search
 * engines and the browser's own search find it, and panels work before and without JavaScript.
 *
 * **When not to use it.** Do not fold away price, availability or anything else needed to buy. For
 * alternative views of one subject use `Tabs`.
 *
 * **Keyboard.** Tab reaches the title; Enter and Space open and close it.
 */
const meta = {
  title: 'Disclosure/ExpansionPanel',
  component: ExpansionPanel,
  args: {
    title: 'Preparation',
    children: <Text>18 g of coffee, 28 seconds, and as much warm milk.</Text>,
    onOpenChange: fn(),
  },
  argTypes: { children: { control: false } },
} satisfies Meta<typeof ExpansionPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Closed: Story = { args: { title: 'Customer reviews', aside: '(214)' } };

export const Opened: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Preparation'));

    await expect(canvas.getByText(/28 seconds/)).toBeVisible();
    await expect(args.onOpenChange).toHaveBeenCalledWith(true);
  },
};

export const Disabled: Story = { args: { disabled: true } };

export const LockedOpen: Story = {
  args: { locked: true },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Preparation'));

    await expect(canvas.getByText(/28 seconds/)).toBeVisible();
  },
};

export const AllThemes: Story = inAllThemes(() => (
  <ExpansionPanel title="Reviews" aside="(214)" defaultOpen>
    <Text>Our house coffee at last.</Text>
  </ExpansionPanel>
));
