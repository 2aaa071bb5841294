import type { Meta, StoryObj } from '@storybook/react-vite';
import { Skeleton } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Row } from '../../support/layout.js';

/**
 * Holds the place of content that is loading, so that nothing moves when it comes. Screen readers
 * skip it: set `aria-busy` on the part that is loading.
 *
 * **When not to use it.** While an action runs use the `loading` state of `Button`.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Feedback/Skeleton',
  component: Skeleton,
} satisfies Meta<typeof Skeleton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Line: Story = { args: { width: 240 } };

export const Shapes: Story = {
  render: () => (
    <Row>
      <Skeleton shape="round" width={44} height={44} />
      <Skeleton shape="round" width={160} height={48} />
      <Skeleton width={100} height={100} />
    </Row>
  ),
};

export const Tile: Story = {
  render: () => (
    <div aria-busy style={{ width: 240 }}>
      <Skeleton aspectRatio="4 / 5" style={{ marginBottom: 12 }} />
      <Skeleton width="40%" />
      <Skeleton />
      <Skeleton width="60%" />
    </div>
  ),
};

export const AllThemes: Story = inAllThemes(() => (
  <>
    <Skeleton height={48} />
    <Skeleton width="60%" />
  </>
));
