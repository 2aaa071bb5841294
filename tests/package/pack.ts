import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createProject, run } from './consumer.js';

/** Builds and packs the package once, and installs it outside the checkout. */
export default async function pack({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'cortado-package-')));

  await run('.', 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(folder, readdirSync(folder)[0]);

  provide('folder', folder);
  provide('tarball', tarball);
  provide('project', await createProject(join(folder, 'project'), tarball));

  return () => rmSync(folder, { recursive: true });
}
