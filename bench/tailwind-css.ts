import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { WORK_DIRECTORY } from './measure.js';

/**
 * Storefront UI ships class names, and leaves their CSS to the shop's Tailwind build. This makes
 * the CSS for just these files, without Tailwind's reset, and gives the path of the style sheet.
 */
export function buildStorefrontCss(files: string[]): string {
  const output = resolve(WORK_DIRECTORY, 'storefront-ui.css');
  const input = [
    `@import 'tailwindcss/theme';`,
    `@import 'tailwindcss/utilities' source(none);`,
    `@import '@storefront-ui/tailwind-config';`,
    ...files.map((file) => `@source './${file}';`),
  ].join('\n');

  execFileSync('npx', ['tailwindcss', '--input', '-', '--output', output, '--minify'], {
    cwd: 'bench',
    input,
    stdio: 'pipe',
  });

  return output;
}
