import { flavourModel } from 'cortado-ui/domain';
import { expect, it } from 'vitest';

const scale = { scaleValue: 4, scaleMax: 6 };

it('maps the scales and the taste, with null for a scale that is missing', () => {
  const flavour = { value: 4, maxValue: 6 };
  const coffee = {
    intensity: scale,
    roastLevel: scale,
    body: scale,
    texts: { tasteProfile: 'Fig' },
  };

  expect(flavourModel(coffee)).toEqual({
    flavours: { intensity: flavour, roastLevel: flavour, body: flavour, acid: null },
    description: 'Fig',
  });
});

it.each([
  undefined,
  { intensity: scale },
  { intensity: { scaleValue: 4 }, roastLevel: scale },
  { intensity: scale, roastLevel: { scaleValue: 0, scaleMax: 6 } },
])('is undefined for %j', (coffee) => {
  expect(flavourModel(coffee)).toBeUndefined();
});
