import { getStoryContext, type TestRunnerConfig } from '@storybook/test-runner';
import { inspectStory, openPreview, prepareStory } from '../tests/visual/story-checks.ts';

const config: TestRunnerConfig = {
  prepare: ({ page }) => openPreview(page, process.env.REFERENCE_URL),
  async preVisit(page, context) {
    await prepareStory(page, await getStoryContext(page, context));
  },
  async postVisit(page, context) {
    if (!context.hasFailure) await inspectStory(page, await getStoryContext(page, context));
  },
};

export default config;
