import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const ID = 'virtual:icons-in-use';

/** A module of every icon that the package imports, so that the icon page cannot fall behind. */
export const iconsInUse: Plugin = {
  name: 'cortado-icons-in-use',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load(id) {
    if (id !== `\0${ID}`) return null;

    const names = readdirSync('src', { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => [
        ...readFileSync(`src/${file}`, 'utf8').matchAll(/import \{([^}]+)\} from 'lucide'/g),
      ])
      .flatMap(([, list = '']) => list.split(','))
      .map((name) => name.trim().replace(/ as .*/, ''))
      .filter((name) => /^[A-Z]/.test(name));
    const list = [...new Set(names)].toSorted().join();

    return `import { ${list} } from 'lucide'; export const icons = { ${list} };`;
  },
};
