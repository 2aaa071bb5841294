import type { Meta, StoryObj } from '@storybook/react-vite';
import { DataSheetLink, EnergyLabel, Price } from 'cortado-ui';
import { expect, waitFor } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { Row, Stack } from '../../support/layout.js';
import { picture } from '../../support/pictures.js';

/**
 * The EU energy class, which belongs near every price of a labelled product. The colour follows the
 * class's position on its own scale. With `image`, the first press shows the full label; without
 * JavaScript it is a link to that picture.
 *
 * **When not to use it.** For products that carry no EU label.
 *
 * **Keyboard.** Tab reaches it and Enter opens the full label. Escape closes it and returns the focus.
 */
const meta = {
  title: 'Legal/EnergyLabel',
  component: EnergyLabel,
  args: { label: 'B', image: picture('energy-label-phone') },
} satisfies Meta<typeof EnergyLabel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const BesideAPrice: Story = {
  render: (args) => (
    <Row>
      <Price price={32900} size={args.size} />
      <EnergyLabel {...args} />
      <DataSheetLink url="#data-sheet" />
    </Row>
  ),
};

export const BothScales: Story = {
  parameters: { controls: { disable: true } },
  render: () => (
    <Stack style={{ maxWidth: 'none' }}>
      <Row>
        {(['A', 'B', 'C', 'D', 'E', 'F', 'G'] as const).map((label) => (
          <EnergyLabel key={label} label={label} />
        ))}
      </Row>
      <Row>
        {(['A+++', 'A++', 'A+', 'A', 'B', 'C', 'D'] as const).map((label) => (
          <EnergyLabel key={label} label={label} startFromLabel="A+++" />
        ))}
      </Row>
    </Stack>
  ),
};

/** Give it the size of the price beside it, so that its letter is as large. */
export const Sizes: Story = {
  render: (args) => (
    <Stack>
      {(['M', 'L', 'XL'] as const).map((size) => (
        <Row key={size}>
          <Price price={32900} size={size} />
          <EnergyLabel {...args} size={size} />
        </Row>
      ))}
    </Stack>
  ),
};

export const FullLabel: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('link'));

    await waitFor(() => expect(canvas.getByRole('dialog')).toBeVisible());
  },
};

export const AllThemes: Story = inAllThemes(() => (
  <Row>
    <EnergyLabel label="A++" />
    <EnergyLabel label="D" />
    <EnergyLabel label="G" />
  </Row>
));
