import type { Meta, StoryObj } from '@storybook/react-vite';
import { Availability } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Stack } from '../../support/layout.js';

/**
 * Whether an article is in stock, and when it would arrive. `availabilityStatus(article)` and
 * `deliveryDates(article)` from `cortado-ui/domain` make the props.
 *
 * **When not to use it.** On a tile the flags say it.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Product/Availability',
  component: Availability,
  args: { status: 'available', deliveryDates: { startDate: '2027-01-12', endDate: '2027-01-14' } },
} satisfies Meta<typeof Availability>;

export default meta;
type Story = StoryObj<typeof meta>;

export const InStock: Story = {};

export const FewLeft: Story = { args: { status: 'shortage' } };

export const Unavailable: Story = { args: { status: 'notavailable' } };

export const AllThemes: Story = inAllThemes(() => (
  <Stack>
    <Availability {...meta.args} />
    <Availability status="shortage" />
    <Availability status="notavailable" />
  </Stack>
));
