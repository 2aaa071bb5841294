import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

function openFont(family: string): Font {
  const file = `@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`;
  const font = create(readFileSync(createRequire(import.meta.url).resolve(file)));
  if ('fonts' in font) throw new TypeError(`${file} is a collection of fonts.`);

  return font;
}

const serif = openFont('newsreader');
const sans = openFont('figtree');

/** The fonts' lightest cuts get an outline of this width, in em, to make them bolder. */
const OUTLINES = { serif: 0.004, sans: 0.035, bold: 0.085 };

function outline(attributes: string, content: string): string {
  const attribute = (name: string) => new RegExp(` ${name}="([^"]*)"`).exec(attributes)?.[1];
  const number = (name: string) => Number(attribute(name) ?? 0);
  const font = attribute('font-family') === 'serif' ? serif : sans;
  const weight = font === serif ? 'serif' : attribute('font-weight') ? 'bold' : 'sans';
  const scale = number('font-size') / font.unitsPerEm;
  const stroke = OUTLINES[weight] * font.unitsPerEm;
  const gap = number('letter-spacing') / scale + stroke / 2;
  const { glyphs, positions } = font.layout(content);

  let width = 0;
  const paths = glyphs.map((glyph, index) => {
    const path = glyph.path.translate(width, 0).toSVG();
    width += (positions[index]?.xAdvance ?? 0) + gap;
    return path;
  });

  const anchor = attribute('text-anchor');
  const before = anchor === 'middle' ? 0.5 : Number(anchor === 'end');
  const x = number('x') - before * (width - gap) * scale;
  const colour = attribute('fill');

  return `<path d="${paths.join('')}" fill="${colour}" stroke="${colour}"
    stroke-width="${stroke}"
    transform="translate(${x} ${number('y')}) scale(${scale} ${-scale})"/>`;
}

/**
 * Turns each `<text>` into outlines in the shop's own fonts, so that the pictures do not depend on
 * the fonts of a machine. A text inherits nothing: it carries its own `fill` and `font-size`.
 */
export const outlineTexts = (svg: string) =>
  svg.replace(/<text([^>]*)>([^<]*)<\/text>/g, (_, attributes: string, content: string) =>
    outline(attributes, content),
  );
