import { spawnSync } from 'node:child_process';

if (process.env.CHROMATIC_PROJECT_TOKEN) {
  const { status } = spawnSync(
    process.execPath,
    ['node_modules/.bin/chromatic', ...process.argv.slice(2)],
    { stdio: 'inherit' },
  );
  process.exitCode = status ?? 1;
} else {
  console.error(`Chromatic needs a project token, and CHROMATIC_PROJECT_TOKEN is not set.

1. Create a project at https://www.chromatic.com/start and copy its token.
2. Run: CHROMATIC_PROJECT_TOKEN=<token> npm run chromatic
3. On GitHub, add the token as a repository secret of the same name.

\`npm run test:visual\` compares screenshots on this machine and needs no account.`);
  process.exitCode = 1;
}
