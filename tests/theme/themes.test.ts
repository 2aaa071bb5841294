import { checkContrast, createTheme } from 'cortado-ui';
import * as themes from 'cortado-ui/themes';
import { describe, expect, test } from 'vitest';
import { PALETTE_ROLES } from '../../src/theme/complete-palette.js';
import { deriveColors } from '../../src/theme/derive-colors.js';

test('there are twelve themes, each with a name of its own', () => {
  expect(new Set(Object.values(themes).map(({ name }) => name)).size).toBe(12);
});

describe.each(Object.values(themes))('$name', (theme) => {
  test('meets AA in every pair, derived colours included', () => {
    const pairs = checkContrast(theme);

    expect(pairs.map(({ background }) => background)).toEqual(
      expect.arrayContaining(['stage', 'hover', 'accentHover', 'packshot']),
    );
    expect(pairs.filter(({ passes }) => !passes)).toEqual([]);
  });

  test('has the derived colours and the scheme that its palette gives', () => {
    const palette = Object.fromEntries(PALETTE_ROLES.map((role) => [role, theme.colors[role]]));

    expect(theme.colors).toMatchObject(deriveColors(theme.colors));
    expect(createTheme(palette).colorScheme).toBe(theme.colorScheme);
  });
});
