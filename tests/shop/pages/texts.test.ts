import { expect, it } from 'vitest';
import { texts as sizeFinder } from '../../../shop/pages/size-finder/texts.js';
import { texts as wishlist } from '../../../shop/pages/wishlist/texts.js';
import { layoutTexts } from '../../../shop/texts/layout.js';
import { fill } from '../../../shop/texts/translations.js';

const files = import.meta.glob(
  ['../../../shop/pages/*/*texts.ts', '../../../shop/texts/layout.ts'],
  { eager: true },
);
const translated = Object.entries(files).flatMap(([file, exported]) =>
  Object.values(exported)
    .filter((value) => value?.en)
    .map((all) => [file.replace('../../../', ''), all]),
);

const placeholdersIn = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      JSON.stringify(text)
        .match(/\{\w+\}/g)
        ?.sort(),
    ]),
  );

it.each(translated)('%s has the same placeholders in every language', (_file, all) => {
  for (const texts of Object.values(all))
    expect(placeholdersIn(texts)).toEqual(placeholdersIn(all.en));
});

it('writes German so that it serves Switzerland too', () => {
  expect(JSON.stringify(translated.map(([, all]) => all.de))).not.toContain('ß');
});

it.each(Object.entries(layoutTexts))('calls a page in %s what its link calls it', (code, links) => {
  expect(wishlist[code].title).toBe(links.wishlist);
  expect(sizeFinder[code].title).toBe(links.sizeFinder);
});

it('fills a placeholder with the very text it is given', () => {
  expect(fill('{title} × {count}', { title: '$& {count}', count: 2 })).toBe('$& {count} × 2');
});
