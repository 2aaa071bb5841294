import { readFileSync } from 'node:fs';

const FAMILIES = ['figtree', 'newsreader'];

const read = (family: string, file: string) =>
  readFileSync(
    new URL(`../../node_modules/@fontsource-variable/${family}/${file}`, import.meta.url),
  );

/** `fonts.css`, the files that it names and their licences, by their path in the package. */
export function fontFiles(): Record<string, string | Buffer> {
  const files: Record<string, Buffer> = {};

  const sheets = FAMILIES.map((family) => {
    files[`fonts/${family}-LICENSE`] = read(family, 'LICENSE');

    return read(family, 'wght.css')
      .toString()
      .replace(/\.\/files\/([\w.-]+)/g, (_path, name: string) => {
        files[`fonts/${name}`] = read(family, `files/${name}`);
        return `./fonts/${name}`;
      });
  });

  return { ...files, 'fonts.css': sheets.join('\n') };
}
