import type { Meta, StoryObj } from '@storybook/react-vite';
import { DataSheetLink } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';

/**
 * Opens the product information sheet that belongs beside an energy label. A relative address is
 * put after the provider's `assetBaseUrl`.
 *
 * **When not to use it.** For manuals and other documents use `Link`: this link's text is fixed.
 *
 * **Keyboard.** Tab reaches it; Enter opens the sheet in a new tab.
 */
const meta = {
  title: 'Legal/DataSheetLink',
  component: DataSheetLink,
  args: { url: '#data-sheet' },
} satisfies Meta<typeof DataSheetLink>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const WithFileSize: Story = { args: { fileSize: 184_000 } };

export const AllThemes: Story = inAllThemes(() => (
  <DataSheetLink {...meta.args} fileSize={184_000} />
));
