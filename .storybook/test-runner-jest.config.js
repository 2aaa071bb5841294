import { getJestConfig } from '@storybook/test-runner';

const defaults = getJestConfig();

// tests/visual/play-stories.ts chooses the browser and the stories.
const { launchOptions, testMatch } = JSON.parse(process.env.CORTADO_VISUAL_RUN);

export default {
  ...defaults,
  testMatch,
  testTimeout: 60_000,
  maxWorkers: 2,
  reporters: [['summary', { summaryThreshold: 0 }]],
  testEnvironmentOptions: {
    'jest-playwright': {
      ...defaults.testEnvironmentOptions['jest-playwright'],
      launchOptions,
      contextOptions: { locale: 'en-US', timezoneId: 'UTC', reducedMotion: 'reduce' },
    },
  },
};
