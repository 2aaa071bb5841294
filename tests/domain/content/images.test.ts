import { expect, it } from 'vitest';
import {
  chooseRendition,
  imageSrcSet,
  mainImage,
  secondaryImage,
} from '../../../src/domain/catalogue/images.js';

it.each([
  ['MARKETING_STILL CUTOUT MARKETING_LIFE CUTOUT_STYLED', 3, 2],
  ['MARKETING_STILL CUTOUT', 1, 0],
  ['MARKETING_LIFE MARKETING_STILL', 0, 1],
  ['CUTOUT CUTOUT', 0, 1],
  ['MARKETING_LIFE', 0, undefined],
])('among %s the main picture is number %i and the second %s', (subtypes, main, second) => {
  const images = subtypes.split(' ').map((subtype, url) => ({ subtype, url }));

  expect([mainImage(images)?.url, secondaryImage(images)?.url]).toEqual([main, second]);
});

const pictureIn = (files) => ({
  url: 'original',
  renditions: files.map((url) => ({
    url,
    width: Number.parseInt(url, 10),
    format: url.split('.')[1],
  })),
});

it.each([
  [['800.jpeg', '543.jpeg', '208.jpeg'], 543, undefined, '543.jpeg'],
  [['800.jpeg', '542.jpeg', '1200.jpeg'], 543, undefined, '800.jpeg'],
  [['200.jpeg', '100.jpeg'], 208, undefined, '200.jpeg'],
  [['543.webp', '543.gif', '543.png', '208.jpeg'], 543, undefined, '208.jpeg'],
  [['543.webp', '543.gif', '543.png'], 543, undefined, '543.png'],
  [['543.webp', '543.gif'], 543, undefined, '543.gif'],
  [['543.jpeg', '543.webp'], 543, ['webp', 'jpeg'], '543.webp'],
  [['543.png'], 543, ['webp'], '543.png'],
  [[], 543, undefined, 'original'],
])('chooses from %j for %i px and the formats %j', (files, width, formats, expected) => {
  expect(chooseRendition(pictureIn(files), width, formats)).toBe(expected);
});

it('offers the widths of one format, and no choice of one', () => {
  expect(imageSrcSet(pictureIn(['543.png', '208.webp', '208.png']))).toBe(
    '208.png 208w, 543.png 543w',
  );
  expect(imageSrcSet(pictureIn(['543.png', '208.webp']))).toBeUndefined();
});
