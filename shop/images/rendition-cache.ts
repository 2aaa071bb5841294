import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Makes each file once, however many ask for it at the same time, and keeps it on disk. */
export function createRenditionCache(directory: string) {
  const pending = new Map<string, Promise<Buffer>>();

  async function store(path: string, content: Buffer) {
    // A rename is atomic, so a crash leaves no half-written picture to be served for ever.
    const draft = `${path}.${randomUUID()}.tmp`;

    await mkdir(directory, { recursive: true });
    await writeFile(draft, content);
    await rename(draft, path);
  }

  async function load(path: string, make: () => Promise<Buffer>) {
    const stored = await readFile(path).catch(() => undefined);
    if (stored) return stored;

    const content = await make();
    await store(path, content).catch((error: unknown) => {
      console.warn(`A picture could not be cached: ${String(error)}`);
    });
    return content;
  }

  return (fileName: string, make: () => Promise<Buffer>): Promise<Buffer> => {
    const loading =
      pending.get(fileName) ??
      load(join(directory, fileName), make).finally(() => pending.delete(fileName));

    pending.set(fileName, loading);
    return loading;
  };
}
