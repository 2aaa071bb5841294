import { join } from 'node:path';

/**
 * A file of the repository. The server runs from a bundle, where a module's own address says
 * nothing about its source, so the build states the root. Tests run from the root itself.
 */
export const repositoryPath = (path: string) =>
  join(process.env.CORTADO_ROOT ?? process.cwd(), path);
