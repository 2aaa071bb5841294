import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch {
    return false;
  }
}

export function fingerprint(files: string[], variant: string): string {
  const hash = createHash('sha256').update(variant);
  for (const file of files) hash.update(file).update(readFileSync(file));

  return hash.digest('hex').slice(0, 16);
}

/** Removes every build that no running process has claimed. */
function prune(builds: string, claims: string) {
  // Listed first: whoever made one of these had written its claim before.
  const present = readdirSync(builds);
  const claimed = new Set<string>();

  for (const claim of readdirSync(claims)) {
    const [name = '', processId] = claim.split('.');

    if (isRunning(Number(processId))) claimed.add(name).add(claim);
    else rmSync(join(claims, claim), { force: true });
  }

  for (const name of present) {
    if (!claimed.has(name)) rmSync(join(builds, name), { recursive: true, force: true });
  }
}

/**
 * The folder of the build with this name, made first if it is missing. Several shops may do this
 * at once: each builds into a folder of its own, and a finished one appears in one step.
 */
export async function cachedBuild(
  cacheDirectory: string,
  name: string,
  build: (directory: string) => Promise<void>,
): Promise<string> {
  const builds = resolve(cacheDirectory, 'builds');
  const claims = resolve(cacheDirectory, 'claims');
  const claim = `${name}.${process.pid}`;
  const finished = join(builds, name);

  mkdirSync(builds, { recursive: true });
  mkdirSync(claims, { recursive: true });
  writeFileSync(join(claims, claim), '');
  if (existsSync(finished)) return finished;

  await build(join(builds, claim));
  await rename(join(builds, claim), finished).catch((error: unknown) => {
    const anotherWasFaster = existsSync(finished);
    if (!anotherWasFaster) throw error;
  });
  prune(builds, claims);

  return finished;
}
