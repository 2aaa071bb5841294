import type { Meta, StoryObj } from '@storybook/react-vite';
import { Text } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Stack } from '../../support/layout.js';

/**
 * Running text, notes and eyebrows. It has no margins: the layout around it sets the space.
 *
 * **When not to use it.** For headings use `Heading`; for HTML from a catalogue use `RichText`.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Typography/Text',
  component: Text,
  args: { children: 'A round cup with a dense crema and a fine sweetness.' },
} satisfies Meta<typeof Text>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Sizes: Story = {
  render: (args) => (
    <Stack>
      <Text {...args} size="eyebrow">
        Velmora roastery
      </Text>
      <Text {...args} size="lead" />
      <Text {...args} size="body" />
      <Text {...args} size="small" />
      <Text {...args} size="caption" />
    </Stack>
  ),
};

export const Muted: Story = { ...Sizes, args: { muted: true } };

export const AllThemes: Story = inAllThemes(() => (
  <>
    <Text>Alto Sereno</Text>
    <Text size="small" muted>
      Whole bean, 500 g
    </Text>
  </>
));
