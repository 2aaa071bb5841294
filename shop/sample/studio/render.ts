import { readFileSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import { drawings } from './drawings.js';
import { outlineTexts } from './lettering.js';

export const ART_DIRECTORY = new URL('../art/', import.meta.url);

export const readArt = (name: string) =>
  readFileSync(new URL(`${name}.svg`, ART_DIRECTORY), 'utf8');

const materials = /<defs>.*<\/defs>/s.exec(readArt('materials'))?.[0];

function replaced(svg: string, old: string | RegExp, replacement: string): string {
  if (svg.split(old).length === 1) throw new Error(`The drawing has no ${String(old)}.`);

  return svg.split(old).join(replacement);
}

/** A drawing in its colours and with its lettering. */
export function drawingSource(name: string): string {
  const { art = name, colours = {}, lettering = {} } = drawings[name] ?? {};
  let svg = readArt(art);

  for (const [position, text] of Object.entries(lettering)) {
    svg = replaced(
      svg,
      new RegExp(`<g fill="#\\w+" transform="translate\\(${position}\\).*?</g>`),
      text,
    );
  }
  for (const [old, colour] of Object.entries(colours)) svg = replaced(svg, old, colour);

  return svg;
}

const IMAGE_REFERENCE = /<image href="([a-z-]+)"/g;
const packshots = new Map<string, Promise<Buffer>>();

export function packshot(name: string): Promise<Buffer> {
  const png =
    packshots.get(name) ??
    render(drawingSource(name), 1200).then((picture) =>
      picture.png({ compressionLevel: 1 }).toBuffer(),
    );

  packshots.set(name, png);
  return png;
}

/** Adds the shared materials, the lettering and the drawings that `<image href="NAME">` shows. */
export async function render(source: string, width: number): Promise<Sharp> {
  let svg = outlineTexts(source).replace(/<\/svg>\s*$/, `${materials}</svg>`);

  for (const [reference, name = ''] of source.matchAll(IMAGE_REFERENCE)) {
    const png = await packshot(name);
    svg = svg.replace(reference, `<image href="data:image/png;base64,${png.toString('base64')}"`);
  }

  return sharp(Buffer.from(svg), { unlimited: true }).resize({ width });
}
