import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { chromiumLaunchOptions } from '../../scripts/chromium.js';
import { serveJson } from '../../scripts/static-server.js';

export interface StoryEntry {
  id: string;
  tags: string[];
}

const SAME_PIXELS_EVERYWHERE = [
  '--disable-lcd-text',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
];

const WORKERS = 2;

/**
 * The runner starts Jest's environment and a browser anew for each title, which takes longer than
 * playing that title's stories. This index gives it one title for each worker.
 */
function indexByWorker(stories: StoryEntry[]) {
  const entries = stories.map((story, position) => [
    story.id,
    { ...story, title: `Worker ${(position % WORKERS) + 1}`, name: story.id },
  ]);

  return { v: 5, entries: Object.fromEntries(entries) };
}

/** Has the test runner play and check these stories. Resolves to whether all passed. */
export async function playStories(storybookUrl: string, stories: StoryEntry[]): Promise<boolean> {
  const index = await serveJson(indexByWorker(stories));
  const { executablePath, args } = chromiumLaunchOptions();
  const launchOptions = {
    executablePath,
    args: [
      ...args,
      ...SAME_PIXELS_EVERYWHERE,
      `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${new URL(storybookUrl).hostname}`,
    ],
  };

  const runner = spawn(
    process.execPath,
    ['node_modules/@storybook/test-runner/dist/test-storybook.js', '--index-json'],
    {
      stdio: 'inherit',
      env: {
        ...process.env,
        TARGET_URL: index.url,
        REFERENCE_URL: storybookUrl,
        FONTCONFIG_FILE: resolve('tests/visual/fonts.conf'),
        CORTADO_VISUAL_RUN: JSON.stringify({ launchOptions, maxWorkers: WORKERS }),
      },
    },
  );
  const [status] = await once(runner, 'exit');
  index.close();

  return status === 0;
}
