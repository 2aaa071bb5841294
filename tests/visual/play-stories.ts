import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromiumLaunchOptions } from '../../scripts/chromium.js';

export interface StoryEntry {
  id: string;
  title: string;
  name: string;
  tags: string[];
}

const SAME_PIXELS_EVERYWHERE = [
  '--disable-gpu',
  '--disable-lcd-text',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
];

/** On Linux the browser then knows only the project's fonts, whichever others are installed. */
function writeFontConfig(): string {
  const file = resolve('.cache/fonts.conf');

  mkdirSync('.cache', { recursive: true });
  writeFileSync(
    file,
    `<fontconfig>
      <dir prefix="relative">../node_modules/@fontsource-variable/figtree/files</dir>
      <cachedir prefix="relative">fontconfig</cachedir>
      <selectfont><rejectfont><glob>*italic*</glob></rejectfont></selectfont>
    </fontconfig>`,
  );

  return file;
}

const literal = (text: string) => text.replace(/[^\w\s]/g, '\\$&');

/** Has the test runner play and check these stories. Resolves to whether all passed. */
export async function playStories(storybookUrl: string, stories: StoryEntry[]): Promise<boolean> {
  const names = stories.map(({ title, name }) => literal(`${title} ${name}`));
  const run = {
    launchOptions: {
      ...chromiumLaunchOptions(),
      args: [
        ...SAME_PIXELS_EVERYWHERE,
        `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${new URL(storybookUrl).hostname}`,
      ],
    },
    testMatch: [...new Set(stories.map(({ id }) => `**/${id.split('--')[0]}.test.js`))],
    testNamePattern: `^(${names.join('|')}) \\w+-test$`,
  };

  const runner = spawn(
    process.execPath,
    ['node_modules/@storybook/test-runner/dist/test-storybook.js', '--index-json'],
    {
      stdio: 'inherit',
      env: {
        ...process.env,
        TARGET_URL: storybookUrl,
        FONTCONFIG_FILE: writeFontConfig(),
        CORTADO_VISUAL_RUN: JSON.stringify(run),
      },
    },
  );
  const [status] = await once(runner, 'exit');

  return status === 0;
}
