import { expect, test } from 'vitest';
import { tokensAsCss, tokensAsJson } from '../../scripts/package/design-tokens.js';

test('the JSON has the shapes that design tools read', () => {
  const tokens = tokensAsJson();

  expect(Object.keys(tokens.color)).toHaveLength(12);
  expect(tokens.color.light.hairline.$value).toEqual({
    colorSpace: 'srgb',
    components: [0.149, 0.1098, 0.0863],
    alpha: 0.12,
    hex: '#261c16',
  });
  expect(tokens.space).toMatchObject({
    $type: 'dimension',
    24: { $value: { value: 24, unit: 'px' } },
  });
  expect(tokens.type.mobile.section.$value).toEqual({
    fontFamily: '{font.serif}',
    fontWeight: 360,
    fontSize: { value: 28, unit: 'px' },
    lineHeight: 1.1429,
    letterSpacing: { value: -0.7, unit: 'px' },
  });
  expect(tokens.shadow.dialog.$value).toMatchObject([
    { offsetY: { value: 24 }, blur: { value: 64 }, color: { hex: '#1c120c', alpha: 0.25 } },
  ]);
});

test('the CSS puts each theme under its attribute', () => {
  expect(tokensAsCss()).toContain("[data-cortado-theme='dark']{--cortado-color-surface:#141414;");
});
