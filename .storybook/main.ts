import type { StorybookConfig } from '@storybook/react-vite';
import { writeGuidePages } from './guide-pages.ts';

writeGuidePages();

const config: StorybookConfig = {
  framework: {
    name: '@storybook/react-vite',
    options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } },
  },
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [
    './public',
    { from: '../shop/sample/pictures', to: '/pictures' },
    { from: '../node_modules/@fontsource-variable/figtree/files', to: '/fonts' },
    { from: '../node_modules/@fontsource-variable/newsreader/files', to: '/fonts' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => ({
    ...vite,
    build: { ...vite.build, reportCompressedSize: false, chunkSizeWarningLimit: 2000 },
  }),
  features: {
    // The theme sets the background.
    backgrounds: false,
    sidebarOnboardingChecklist: false,
    // React's warnings and the components' own checks then fail the visual run.
    developmentModeForBuild: true,
  },
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    // @ts-expect-error The plugin's own types do not resolve under NodeNext.
    reactDocgenTypescriptOptions: {
      tsconfigPath: 'tsconfig.build.json',
      // Components only: the plugin writes its own keys into every export of a file that it reads.
      include: ['src/**/[A-Z]*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ declarations = [] }: { declarations?: { fileName: string }[] }) =>
        declarations.length === 0 ||
        declarations.some(({ fileName }) => !fileName.includes('node_modules')),
    },
  },
};

// Props tables take most of the time to start, and a run for tests needs none.
if (process.env.CORTADO_SKIP_DOCGEN) config.typescript = { reactDocgen: false };

export default config;
