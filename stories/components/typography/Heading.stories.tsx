import type { Meta, StoryObj } from '@storybook/react-vite';
import { Heading } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Stack } from '../../support/layout.js';
import { narrow, wide } from '../../support/viewports.js';

/**
 * A serif heading. Choose `level` by the outline of the page and `size` by the look; sizes shrink
 * below 980 px.
 *
 * **When not to use it.** For labels and bold lines use `Text`; for amounts use `Price`.
 *
 * **Keyboard.** It takes no focus. Screen readers jump from heading to heading, so skip no level.
 */
const meta = {
  title: 'Typography/Heading',
  component: Heading,
  args: { children: 'Grown high, roasted slowly' },
} satisfies Meta<typeof Heading>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Sizes: Story = {
  globals: wide,
  render: () => (
    <Stack>
      <Heading level={1} size="display">
        Slow mornings
      </Heading>
      <Heading size="title">Alto Sereno</Heading>
      <Heading size="section">Good to know</Heading>
      <Heading level={3}>Where the beans come from</Heading>
    </Stack>
  ),
};

export const SizesOnAPhone: Story = { ...Sizes, globals: narrow };

export const AllThemes: Story = inAllThemes(() => <Heading>Good to know</Heading>);
