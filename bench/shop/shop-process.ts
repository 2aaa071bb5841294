import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nextMessage } from '../child-process.js';

/** In bytes, after a garbage collection. */
export interface Memory {
  heap: number;
  resident: number;
  peak: number;
}

export interface Shop {
  address: string;
  /** From starting the process until it answers, in ms. */
  startTime: number;
  memory: () => Promise<Memory>;
}

const START = 'shop/start.js';
const PROBE = new URL('memory-probe.js', import.meta.url).href;

/** Builds ahead, so that no start time includes the build. */
export const buildShop = () => void execFileSync(process.execPath, [START, '--build-only']);

/** Runs a task against a new shop with an empty database, on this CSV or on the sample catalogue. */
export async function withShop<Result>(
  csv: string | undefined,
  task: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  const data = mkdtempSync(join(tmpdir(), 'cortado-bench-'));
  const args = ['--no-storybook', '--port', '0', '--data', data];

  if (csv) {
    writeFileSync(join(data, 'catalogue.csv'), csv);
    args.push('--catalogue', join(data, 'catalogue.csv'));
  }

  const start = performance.now();
  const child = fork(START, args, {
    execArgv: ['--expose-gc', '--import', PROBE],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');

  function memory() {
    child.send('memory');
    return nextMessage<Memory>(child);
  }

  try {
    const address = await new Promise<string>((resolve, reject) => {
      child.stdout?.on('data', (text) => {
        const [, printed] = /^Shop +(http\S+)\/$/m.exec(String(text)) ?? [];
        if (printed) resolve(printed);
      });
      void ended.then(() => reject(new Error('The shop did not start.')));
    });

    return await task({ address, startTime: performance.now() - start, memory });
  } finally {
    child.kill();
    await ended;
    rmSync(data, { recursive: true });
  }
}
