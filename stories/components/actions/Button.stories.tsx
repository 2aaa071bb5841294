import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Icon } from 'cortado-ui';
import { ArrowRight } from 'lucide';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { Row } from '../../support/layout.js';

/**
 * Starts an action, such as adding to the cart. With `href` it is a link that looks like a button.
 * Give a section one filled button; the others are secondary.
 *
 * **When not to use it.** Inside a sentence use `Link`; for an icon alone use `IconButton`.
 *
 * **Keyboard.** Tab reaches it; Enter and Space press it. A loading button keeps the focus.
 */
const meta = {
  title: 'Actions/Button',
  component: Button,
  args: { children: 'Add to cart', onClick: fn() },
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');

    await expect(canvas.getByRole('button')).toHaveFocus();
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};

export const Secondary: Story = { args: { variant: 'secondary', children: 'Continue shopping' } };

export const Sizes: Story = {
  render: (args) => (
    <Row>
      <Button {...args} size="S" />
      <Button {...args} size="M" />
      <Button {...args} size="L" />
    </Row>
  ),
};

export const Loading: Story = {
  args: { loading: true },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));

    await expect(args.onClick).not.toHaveBeenCalled();
  },
};

export const Disabled: Story = { args: { disabled: true } };

export const AsLink: Story = {
  render: (args) => (
    <Button {...args} href="#cart">
      Go to cart <Icon icon={ArrowRight} />
    </Button>
  ),
};

export const AllThemes: Story = inAllThemes(() => (
  <Row>
    <Button>Buy now</Button>
    <Button variant="secondary">Save</Button>
    <Button disabled>Sold out</Button>
  </Row>
));
