import type { Meta, StoryObj } from '@storybook/react-vite';
import { AspectRatio, Image } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Row } from '../../support/layout.js';
import { picture } from '../../support/pictures.js';

/**
 * Keeps the space for a picture, a video or a frame, so that nothing moves when it loads.
 *
 * **When not to use it.** Around text, which needs the height that it needs.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Media/AspectRatio',
  component: AspectRatio,
  args: {
    children: (
      <Image
        image={{ url: picture('cortado-glass'), subtype: 'CUTOUT' }}
        alt="A cortado in its glass"
      />
    ),
    style: { width: 230, maxWidth: '100%', borderRadius: 'var(--cortado-radius-field)' },
  },
  argTypes: { children: { control: false } },
} satisfies Meta<typeof AspectRatio>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Ratios: Story = {
  render: (args) => (
    <Row>
      <AspectRatio {...args} ratio="16/9" />
      <AspectRatio {...args} ratio="3/2" />
      <AspectRatio {...args} ratio="4/3" />
      <AspectRatio {...args} ratio="1/1" />
    </Row>
  ),
};

export const AllThemes: Story = inAllThemes(() => <AspectRatio {...meta.args} />);
