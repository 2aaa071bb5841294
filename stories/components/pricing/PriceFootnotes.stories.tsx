import type { Meta, StoryObj } from '@storybook/react-vite';
import { Price, PriceFootnotes } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Stack } from '../../support/layout.js';

/**
 * The conditions that the marks on prices point to. Put it once on the page that shows the marks.
 *
 * **When not to use it.** For the price per unit or the 30-day low: `Price` keeps those adjacent.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Pricing/PriceFootnotes',
  component: PriceFootnotes,
  args: {
    footnotes: [
      { priceFootnoteIndex: 1, priceFootnoteText: 'With a plan that runs for 24 months.' },
      {
        priceFootnoteIndex: 2,
        priceFootnoteText:
          'The connection fee is added to the first bill and refunded on the third.',
      },
    ],
  },
} satisfies Meta<typeof PriceFootnotes>;

export default meta;
type Story = StoryObj<typeof meta>;

export const UnderAPrice: Story = {
  render: (args) => (
    <Stack>
      <Price price={4900} size="L" priceFootnote={[1, 2]} />
      <PriceFootnotes {...args} />
    </Stack>
  ),
};

export const AllThemes: Story = inAllThemes(() => <PriceFootnotes {...meta.args} />);
