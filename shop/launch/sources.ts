import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every file at or under these paths, in a fixed order. */
export function filesUnder(paths: string[]): string[] {
  return paths.flatMap((path) =>
    statSync(path).isDirectory()
      ? filesUnder(
          readdirSync(path)
            .sort()
            .map((name) => join(path, name)),
        )
      : [path],
  );
}

/** What both the shop and the Storybook are built from. */
export const PACKAGE_SOURCES = ['src', 'themes', 'scripts/source-build.ts', 'package-lock.json'];
