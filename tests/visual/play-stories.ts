import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { chromiumLaunchOptions } from '../../scripts/chromium.js';

export interface StoryEntry {
  id: string;
  tags: string[];
}

/** What the stories of one file share of their ids. */
export const fileOf = ({ id }: StoryEntry) => id.split('--')[0];

const SAME_PIXELS_EVERYWHERE = [
  '--disable-gpu',
  '--disable-lcd-text',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
];

/** Has the test runner play and check the files of these stories. Resolves to whether all passed. */
export async function playStories(storybookUrl: string, stories: StoryEntry[]): Promise<boolean> {
  const run = {
    launchOptions: {
      ...chromiumLaunchOptions(),
      args: [
        ...SAME_PIXELS_EVERYWHERE,
        `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${new URL(storybookUrl).hostname}`,
      ],
    },
    testMatch: [...new Set(stories.map((story) => `**/${fileOf(story)}.test.js`))],
  };

  const runner = spawn(
    process.execPath,
    ['node_modules/@storybook/test-runner/dist/test-storybook.js', '--index-json'],
    {
      stdio: 'inherit',
      env: {
        ...process.env,
        TARGET_URL: storybookUrl,
        FONTCONFIG_FILE: resolve('tests/visual/fonts.conf'),
        CORTADO_VISUAL_RUN: JSON.stringify(run),
      },
    },
  );
  const [status] = await once(runner, 'exit');

  return status === 0;
}
