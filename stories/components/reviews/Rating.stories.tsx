import type { Meta, StoryObj } from '@storybook/react-vite';
import { Rating } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Row, Stack } from '../../support/layout.js';

/**
 * A value on a short scale: stars for reviews, beans for intensity. With `count` it is a product's
 * average, and shows only when both are above zero.
 *
 * **When not to use it.** To ask for a rating use `RadioGroup`: this one cannot be set.
 *
 * **Keyboard.** It takes no focus. It is read as "4.7 out of 5 stars, 214 reviews".
 */
const meta = {
  title: 'Reviews/Rating',
  component: Rating,
  args: { value: 4.7 },
} satisfies Meta<typeof Rating>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Average: Story = { args: { count: 214 } };

export const Intensity: Story = { args: { icon: 'intensity', value: 4, max: 6 } };

export const Fractions: Story = {
  render: (args) => (
    <Stack>
      {[0, 1.25, 2.5, 3.75, 5].map((value) => (
        <Row key={value}>
          <Rating {...args} value={value} />
          <Rating {...args} value={value} icon="intensity" />
        </Row>
      ))}
    </Stack>
  ),
};

export const AllThemes: Story = inAllThemes(() => (
  <Row>
    <Rating value={3.6} count={86} />
    <Rating value={4} max={6} icon="intensity" />
  </Row>
));
