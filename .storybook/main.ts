import type { StorybookConfig } from '@storybook/react-vite';

const config: StorybookConfig = {
  framework: {
    name: '@storybook/react-vite',
    options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } },
  },
  stories: ['../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [{ from: '../shop/sample/pictures', to: '/pictures' }],
  core: { disableTelemetry: true },
  typescript: { reactDocgen: process.env.CORTADO_SKIP_DOCGEN ? false : 'react-docgen-typescript' },
};

export default config;
