import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const lockfiles = execFileSync('git', ['ls-files', '*package-lock.json'], { encoding: 'utf8' });

test.each(lockfiles.trim().split('\n'))('%s installs from any registry', (file) => {
  expect(readFileSync(file, 'utf8').match(/"resolved": "http.*/)).toBeNull();
});
