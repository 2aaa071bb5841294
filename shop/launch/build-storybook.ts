import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { StorybookState } from '../server/storybook-routes.js';
import { cachedBuild, fingerprint } from './build-cache.js';
import { filesUnder, PACKAGE_SOURCES } from './sources.js';

const BUILT_BY_HAND = 'storybook-static';
const SOURCES = [...PACKAGE_SOURCES, '.storybook', 'stories', 'docs', 'shop/sample'];

const changedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

async function runBuild(directory: string) {
  // In a process group of its own, so that stopping the shop ends npm and all that it started.
  const child = spawn('npm', ['run', 'build:storybook', '--', '--output-dir', directory], {
    stdio: 'ignore',
    detached: true,
    env: { ...process.env, NODE_ENV: undefined },
  });
  const stop = () => child.pid && process.kill(-child.pid);

  process.once('exit', stop);
  const [code] = await once(child, 'exit').finally(() => process.off('exit', stop));
  if (code !== 0) throw new Error('Run "npm run build:storybook" to see why.');
}

/** Whatever `npm run build:storybook` has left, however old. */
export const existingStorybook = (): StorybookState =>
  changedAt(`${BUILT_BY_HAND}/index.html`)
    ? { status: 'ready', directory: resolve(BUILT_BY_HAND) }
    : { status: 'skipped' };

/** A Storybook that is as new as its source; building one takes a while. */
export async function currentStorybook(): Promise<StorybookState> {
  try {
    const files = filesUnder(SOURCES);
    const builtAt = changedAt(`${BUILT_BY_HAND}/index.html`);
    if (files.every((file) => changedAt(file) < builtAt)) return existingStorybook();

    const directory = await cachedBuild(
      '.cache/storybook',
      fingerprint(files, ''),
      async (into) => {
        console.log('Building the Storybook in the background…');
        await runBuild(into);
        console.log('The Storybook is ready.');
      },
    );
    return { status: 'ready', directory };
  } catch (error) {
    console.error(
      `The Storybook could not be built. ${error instanceof Error ? error.message : ''}`,
    );
    return { status: 'failed' };
  }
}
