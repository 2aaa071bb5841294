import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { compareImages } from './compare-images.js';
import { CHANGES, COMMITTED_BASELINES, CURRENT, LOCAL_BASELINES } from './folders.js';

export interface Change {
  id: string;
  reason: string;
}

/** The baselines of one platform and browser: the committed ones if there are any, else local. */
export function openBaselines(key: string, { root = '.', commit = false } = {}) {
  const isCommitted = commit || existsSync(join(root, COMMITTED_BASELINES, key));
  const folder = join(root, isCommitted ? COMMITTED_BASELINES : LOCAL_BASELINES, key);
  const baseline = (id: string) => join(folder, `${id}.png`);
  const screenshot = (id: string) => join(root, CURRENT, `${id}.png`);

  async function record(id: string) {
    mkdirSync(folder, { recursive: true });
    await sharp(screenshot(id))
      .removeAlpha()
      .png({ compressionLevel: 9, adaptiveFiltering: true })
      .toFile(baseline(id));
  }

  /** Compares the latest screenshots. A local baseline that is missing is recorded instead. */
  async function compare(ids: string[]) {
    const changes: Change[] = [];
    const recorded: string[] = [];

    rmSync(join(root, CHANGES), { recursive: true, force: true });
    for (const id of ids) {
      if (!existsSync(screenshot(id))) {
        changes.push({ id, reason: 'no screenshot was taken' });
      } else if (existsSync(baseline(id))) {
        const reason = await compareImages(baseline(id), screenshot(id), join(root, CHANGES, id));
        if (reason) changes.push({ id, reason });
      } else if (isCommitted) {
        changes.push({ id, reason: 'no baseline' });
      } else {
        await record(id);
        recorded.push(id);
      }
    }

    return { changes, recorded };
  }

  /** The baselines that belong to none of these stories. */
  const obsolete = (ids: string[]) =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .map((file) => file.replace(/\.png$/, ''))
      .filter((id) => !ids.includes(id));

  const remove = (id: string) => rmSync(baseline(id));

  return { isCommitted, folder, compare, record, obsolete, remove };
}
