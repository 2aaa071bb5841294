import { getJestConfig } from '@storybook/test-runner';

const defaults = getJestConfig();

// tests/visual/play-stories.ts chooses the browser and the number of workers.
const { launchOptions, maxWorkers } = JSON.parse(process.env.CORTADO_VISUAL_RUN);

export default {
  ...defaults,
  maxWorkers,
  testTimeout: 60_000,
  reporters: [['summary', { summaryThreshold: 0 }]],
  testEnvironmentOptions: {
    'jest-playwright': {
      ...defaults.testEnvironmentOptions['jest-playwright'],
      launchOptions,
      contextOptions: { locale: 'en-US', timezoneId: 'UTC', reducedMotion: 'reduce' },
    },
  },
};
