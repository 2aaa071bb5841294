import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconButton, Text, type IconButtonProps } from 'cortado-ui';
import { ArrowRight, Heart, Plus, ThumbsUp, X, ZoomIn } from 'lucide';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { Row, Stack } from '../../support/layout.js';

const icons = { ArrowRight, Heart, Plus, ThumbsUp, X, ZoomIn };

const Variants = (props: Pick<IconButtonProps, 'size' | 'state'>) => (
  <Row>
    <IconButton variant="primary" icon={Plus} label="Add to cart" {...props} />
    <IconButton variant="background" icon={ZoomIn} label="Enlarge" {...props} />
    <IconButton variant="secondary" icon={ArrowRight} label="Next" {...props} />
    <IconButton variant="activating" icon={Heart} label="Wishlist" {...props} />
    <IconButton variant="sale" icon={Heart} label="Wishlist" {...props} />
    <IconButton variant="community" icon={ThumbsUp} label="Helpful" {...props} />
  </Row>
);

/**
 * A round button for an action whose icon everyone knows: close, zoom, next, save. Its `label`
 * says what pressing it does.
 *
 * **When not to use it.** If the icon needs explaining, use `Button` with words.
 *
 * **Keyboard.** Tab reaches it; Enter and Space press it.
 */
const meta = {
  title: 'Actions/IconButton',
  component: IconButton,
  args: { icon: Plus, label: 'Add to cart', onClick: fn() },
  argTypes: { icon: { control: 'select', options: Object.keys(icons), mapping: icons } },
} satisfies Meta<typeof IconButton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard(' ');

    await expect(canvas.getByRole('button', { name: 'Add to cart' })).toHaveFocus();
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};

export const Sizes: Story = {
  render: () => (
    <Stack>
      <Variants size="small" />
      <Variants size="large" />
    </Stack>
  ),
};

export const States: Story = {
  render: () => (
    <Stack>
      {(['default', 'active', 'disabled'] as const).map((state) => (
        <Row key={state}>
          <Variants state={state} />
          <Text size="small" muted>
            {state}
          </Text>
        </Row>
      ))}
    </Stack>
  ),
};

export const AsLink: Story = { args: { icon: ArrowRight, label: 'Next page', href: '#page-2' } };

export const AllThemes: Story = inAllThemes(
  () => (
    <Stack>
      <Variants />
      <Variants state="active" />
    </Stack>
  ),
  { columns: 2 },
);
