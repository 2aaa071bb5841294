import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { BUDGETS, BUY_BOX_SET, measureBundle, UNWANTED } from '../../scripts/bundle-size.js';
import { kilobytes, times, WORK_DIRECTORY, type Measure } from '../measure.js';
import { PEER_SETS } from '../peer-sets.js';
import { buildStorefrontCss } from '../tailwind-css.js';

/** The largest share of each peer's size that the buy-box set may have. */
const COMPARISONS: { peer: keyof typeof PEER_SETS; share: number }[] = [
  { peer: 'Storefront UI', share: 1 },
  { peer: 'Garden', share: 1 / 2 },
  { peer: 'MUI', share: 1 / 3 },
  { peer: 'Mantine', share: 1 / 3 },
];

/** A project with the built package in its node_modules. */
async function projectWithPackage(): Promise<string> {
  const project = resolve(WORK_DIRECTORY, 'project');
  const installed = join(project, 'node_modules/cortado-ui');

  await build({ build: { outDir: join(installed, 'dist') } });
  cpSync('package.json', join(installed, 'package.json'));
  // Without these, the root's would lead the package's name to its source.
  for (const file of ['package.json', 'tsconfig.json']) writeFileSync(join(project, file), '{}');

  return project;
}

/** With its CSS, as ours is. */
async function measurePeer(peer: keyof typeof PEER_SETS) {
  const size = await measureBundle(PEER_SETS[peer], resolve('bench'));
  if (peer !== 'Storefront UI') return size;

  const files = Object.keys(size.modules).filter((file) => file.includes('@storefront-ui/react'));
  const styles = `import ${JSON.stringify(buildStorefrontCss(files))};`;

  return measureBundle(PEER_SETS[peer] + styles, resolve('bench'));
}

export const measure: Measure = async () => {
  const project = await projectWithPackage();
  const ours = (names: string[]) =>
    measureBundle(`export { ${names.join()} } from 'cortado-ui';`, project);

  const set = await ours(BUY_BOX_SET);
  const price = await ours(['CortadoProvider', 'Price']);
  const unwanted = Object.keys(price.modules).filter((file) => UNWANTED.test(file));

  const peers = COMPARISONS.map(async ({ peer, share }) => {
    const theirs = await measurePeer(peer);

    return {
      measure: `Buy-box set against ${peer}`,
      result: `${times(set.initial / theirs.initial)} of ${kilobytes(theirs.initial)}`,
      target: `under ${times(share)}`,
      isMet: set.initial < theirs.initial * share,
    };
  });

  return [
    {
      measure: 'Buy-box set',
      result: `${kilobytes(set.initial)}, and ${kilobytes(set.onFirstUse)} on first use`,
      target: kilobytes(BUDGETS.buyBoxSet),
      isMet: set.initial <= BUDGETS.buyBoxSet,
    },
    ...(await Promise.all(peers)),
    {
      measure: 'CortadoProvider and Price',
      result: [kilobytes(price.initial), ...unwanted].join(', with '),
      target: `${kilobytes(BUDGETS.price)}; no Swiper, DOMPurify, polished or other language`,
      isMet: price.initial <= BUDGETS.price && unwanted.length === 0,
    },
  ];
};
