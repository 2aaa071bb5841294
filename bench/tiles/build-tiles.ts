import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { sourceBuild } from '../../scripts/source-build.js';
import { WORK_DIRECTORY } from '../measure.js';

const shared = (): InlineConfig => ({
  root: 'bench/tiles',
  configFile: false,
  logLevel: 'error',
  plugins: [sourceBuild()],
  // Reading the real `process.env` is slow, and the peers would do it most.
  define: { 'process.env.NODE_ENV': '"production"' },
});

/** Gives the path of the server's bundle. */
export async function buildForServer(): Promise<string> {
  const outDir = resolve(WORK_DIRECTORY, 'tiles-server');
  await build({
    ...shared(),
    ssr: { noExternal: true },
    build: { outDir, emptyOutDir: true, ssr: 'server.tsx' },
  });

  return join(outDir, 'server.js');
}

/** Gives the folder to serve. */
export async function buildForBrowser(): Promise<string> {
  const outDir = resolve(WORK_DIRECTORY, 'tiles-browser');
  await build({ ...shared(), build: { outDir, emptyOutDir: true, reportCompressedSize: false } });
  cpSync('shop/sample/pictures/mug.webp', join(outDir, 'pictures/mug.webp'));

  return outDir;
}
