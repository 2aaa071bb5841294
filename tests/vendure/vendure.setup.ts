import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepareCatalogue } from './prepare-catalogue.js';

/** Starts Vendure, and tells the tests where it and its prepared products are. */
export default async function startVendure() {
  const uploads = await mkdtemp(join(tmpdir(), 'cortado-vendure-'));
  const server = fork(new URL('vendure-server.js', import.meta.url), [uploads], {
    execArgv: [],
    env: { ...process.env, VENDURE_DISABLE_TELEMETRY: 'true' },
  });
  const exited = once(server, 'exit');

  const [{ port }] = await Promise.race([once(server, 'message'), exited.then(() => [{}])]);
  if (!port) throw new Error('Vendure did not start. Its output is above.');

  const origin = `http://127.0.0.1:${port}`;
  process.env.VENDURE_FIXTURES = JSON.stringify({ origin, ...(await prepareCatalogue(origin)) });

  return async () => {
    server.kill();
    await exited;
    await rm(uploads, { recursive: true });
  };
}
