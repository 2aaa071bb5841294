import type { Meta, StoryObj } from '@storybook/react-vite';
import { CortadoProvider, ProductFlags } from 'cortado-ui';
import type { ProductFlag } from 'cortado-ui/domain';
import { HU } from 'cortado-ui/sites';
import { inAllThemes } from '../../support/all-themes.js';
import { Packshot } from '../../support/packshot.js';

/**
 * A product's flags: the two most important that the site allows, in its language.
 * `productFlags(article, site.rules)` from `cortado-ui/domain` works them out from price and stock.
 *
 * **When not to use it.** For wording of your own use `Flag`.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Product/ProductFlags',
  component: ProductFlags,
  args: { flags: [{ flag: 'SUSTAINABLE' }, { flag: 'DISCOUNT', payload: 17 }] },
  render: (args) => (
    <Packshot>
      <ProductFlags {...args} />
    </Packshot>
  ),
} satisfies Meta<typeof ProductFlags>;

export default meta;
type Story = StoryObj<typeof meta>;

const inOrder: ProductFlag[] = [
  { flag: 'SOLD_OUT' },
  { flag: 'SOLD_OUT_ONLINE' },
  { flag: 'PRE_ORDER_FROM', payload: '2027-01-15' },
  { flag: 'AVAILABLE_SOON' },
  { flag: 'DISCOUNT', payload: 17 },
  { flag: 'DISCOUNT_COFFEE_ABO', payload: 10 },
  { flag: 'LOW_AVAILABILITY' },
  { flag: 'NEW' },
  { flag: 'SUSTAINABLE' },
];

export const TwoFlags: Story = {};

/** From the most important to the least. */
export const AllNine: Story = {
  parameters: { controls: { disable: true } },
  render: () => (
    <Packshot>
      {inOrder.map((flag) => (
        <ProductFlags key={flag.flag} flags={[flag]} />
      ))}
    </Packshot>
  ),
};

export const CardOnly: Story = { args: { isCardOnly: true } };

/** Hungary and Türkiye show no discount flag. */
export const InHungary: Story = {
  decorators: (Story) => (
    <CortadoProvider site={HU}>
      <Story />
    </CortadoProvider>
  ),
};

export const AllThemes: Story = inAllThemes(() => meta.render(meta.args));
