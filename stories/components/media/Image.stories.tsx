import type { Meta, StoryObj } from '@storybook/react-vite';
import { Image } from 'cortado-ui';
import { expect, waitFor } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { Row } from '../../support/layout.js';
import { picture } from '../../support/pictures.js';

const box = { width: 240, height: 300, borderRadius: 'var(--cortado-radius-field)' };

/**
 * A picture that fills its box, on the colour of the stage. Given `renditions`, the browser fetches
 * the file that fits, in the first of the preferred formats. It is drawn by the provider's
 * `imageComponent`.
 *
 * **When not to use it.** For an icon use `Icon`; for several pictures of a product, `Gallery`.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Media/Image',
  component: Image,
  args: {
    image: { url: picture('espresso-machine'), subtype: 'CUTOUT' },
    alt: 'A cream espresso machine',
    style: box,
  },
} satisfies Meta<typeof Image>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Packshot: Story = {};

/** A marketing picture fills the box, unless `fit` says otherwise. */
export const Marketing: Story = {
  args: {
    image: { url: picture('coffee-bag-scene'), subtype: 'MARKETING_LIFE' },
    alt: 'Coffee on a table',
  },
  render: (args) => (
    <Row>
      <Image {...args} />
      <Image {...args} fit="contain" />
    </Row>
  ),
};

export const Missing: Story = { args: { image: undefined } };

export const Broken: Story = {
  args: { image: { url: 'data:image/png;base64,AAAA' } },
  play: async ({ canvas }) => {
    await waitFor(() => expect(canvas.getByRole('img')).toHaveAttribute('data-placeholder'));
  },
};

export const AllThemes: Story = inAllThemes(() => (
  <Row>
    <Image {...meta.args} style={{ ...box, width: 120, height: 150 }} />
    <Image style={{ ...box, width: 120, height: 150 }} />
  </Row>
));
