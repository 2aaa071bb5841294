import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

const STEPS = [
  'test:lint',
  'test:types',
  'test:unit',
  'build:storybook',
  'test:stories',
  'test:browser',
  'test:e2e',
  'test:package',
];

process.env.CHROME_PATH = findChromium();

// Every step runs, so that one run shows all that is wrong.
const results = STEPS.map((step) => {
  const start = performance.now();
  const { status } = spawnSync(`npm run ${step}`, { shell: true, stdio: 'inherit' });

  return { step, passed: status === 0, seconds: (performance.now() - start) / 1000 };
});

const total = {
  step: 'total',
  passed: results.every(({ passed }) => passed),
  seconds: results.reduce((sum, { seconds }) => sum + seconds, 0),
};

console.log();
for (const { step, passed, seconds } of [...results, total]) {
  console.log(
    `${passed ? 'passed' : 'FAILED'}  ${step.padEnd(16)}${seconds.toFixed(0).padStart(4)} s`,
  );
}

process.exitCode = total.passed ? 0 : 1;
