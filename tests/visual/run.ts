import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { chromiumLaunchOptions } from '../../scripts/chromium.js';
import { openStorybook } from '../../scripts/static-server.js';
import { openBaselines } from './baselines.js';
import { CHANGES, CURRENT, RESULTS } from './folders.js';
import { playStories, type StoryEntry } from './play-stories.js';

const { values: options, positionals: filters } = parseArgs({
  options: { accept: { type: 'boolean', default: false } },
  allowPositionals: true,
});

async function baselineKey() {
  const browser = await chromium.launch(chromiumLaunchOptions());
  const major = parseInt(browser.version());
  await browser.close();

  return `${process.platform}-${process.arch}-chromium-${major}`;
}

async function listStories(storybookUrl: string) {
  const { entries } = await (await fetch(`${storybookUrl}index.json`)).json();

  return Object.values<StoryEntry & { type: string }>(entries).filter(
    ({ type, tags }) => type === 'story' && tags.includes('test'),
  );
}

const withScreenshot = (stories: StoryEntry[]) =>
  stories.filter(({ tags }) => !tags.includes('no-screenshot')).map(({ id }) => id);

async function run(storybookUrl: string): Promise<boolean> {
  const allStories = await listStories(storybookUrl);
  const stories = allStories.filter(({ id }) => new RegExp(filters.join('|')).test(id));
  if (stories.length === 0) throw new Error(`No story's id matches ${filters.join(' or ')}.`);

  const key = await baselineKey();
  const baselines = openBaselines(key, { commit: options.accept });
  console.log(`Playing ${stories.length} stories on ${key}.`);

  rmSync(RESULTS, { recursive: true, force: true });
  const allPlayed = await playStories(storybookUrl, stories);
  const ids = withScreenshot(stories);
  const { changes, recorded } = await baselines.compare(ids);
  const obsolete = baselines.obsolete(withScreenshot(allStories));

  for (const { id, reason } of changes) console.log(`  ${id}: ${reason}`);
  for (const id of obsolete) console.log(`  ${id}: a baseline without a story`);

  if (options.accept) {
    if (!allPlayed) {
      console.log('Nothing was accepted, because a story failed.');
      return false;
    }

    await Promise.all(changes.map(({ id }) => baselines.record(id)));
    obsolete.forEach(baselines.remove);
    console.log(`Wrote ${changes.length} and removed ${obsolete.length} in ${baselines.folder}.`);
    return true;
  }

  const matching = ids.length - changes.length - recorded.length;
  console.log(`${matching} of ${ids.length} screenshots match ${baselines.folder}.`);

  if (!baselines.isCommitted) {
    console.log(`NO BASELINES ARE COMMITTED FOR ${key}.
${recorded.length} screenshots were recorded as local baselines, and compared with nothing.
Later runs on this machine compare with them. \`npm run visual:accept\` makes a set to commit.`);
  }

  const differs = changes.length > 0 || (baselines.isCommitted && obsolete.length > 0);
  if (differs) {
    console.log(`Before, after and difference images are in ${CHANGES}, all new ones in ${CURRENT}.
If the changes are right, run \`npm run visual:accept\`.`);
  }

  return allPlayed && !differs;
}

const storybook = await openStorybook();
try {
  process.exitCode = (await run(storybook.url)) ? 0 : 1;
} finally {
  storybook.close();
}
