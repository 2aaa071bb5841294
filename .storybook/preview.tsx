import '@fontsource-variable/figtree/wght.css';
import '@fontsource-variable/newsreader/wght.css';
import type { Preview } from '@storybook/react-vite';
import { CortadoProvider } from 'cortado-ui';
import * as sitesEntry from 'cortado-ui/sites';
import * as themes from 'cortado-ui/themes';

const entries = Object.values(sitesEntry);
const sites = entries.filter((entry) => 'rules' in entry);
const languages = entries.filter((entry) => 'messages' in entry);

const preview: Preview = {
  tags: ['autodocs'],
  initialGlobals: { theme: 'light', site: 'DE', language: 'en' },
  globalTypes: { theme: {}, site: {}, language: {} },
  decorators: [
    (Story, { globals }) => (
      <CortadoProvider
        site={sites.find(({ id }) => id === globals.site)}
        language={languages.find(({ code }) => code === globals.language)}
        theme={Object.values(themes).find(({ name }) => name === globals.theme)}
      >
        <Story />
      </CortadoProvider>
    ),
  ],
};

export default preview;
