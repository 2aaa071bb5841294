import { createTheme } from 'cortado-ui';
import { light } from 'cortado-ui/themes';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';

const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
beforeEach(() => void warn.mockClear());

test('one brand colour gives a full theme', () => {
  const theme = createTheme({ accent: '#0b5c5c' });

  expect(Object.keys(theme.colors)).toEqual(Object.keys(light.colors));
  expect(theme).toMatchObject({
    name: 'brand',
    colorScheme: 'light',
    colors: { accent: '#0b5c5c', onAccent: '#fff', surface: light.colors.surface },
    contrastIssues: [],
  });
  expect(warn).not.toHaveBeenCalled();
});

test.each([{ surface: '#10182b' }, { text: 'ivory' }])('%o gives a dark theme', (colors) => {
  expect(createTheme({ accent: 'gold', ...colors })).toMatchObject({
    colorScheme: 'dark',
    colors: { accent: '#ffd700', onAccent: '#000' },
    contrastIssues: [],
  });
});

test('a given colour is kept, and each pair that it fails is named', () => {
  const theme = createTheme({ name: 'pale', surface: '#fff', textMuted: '#777' });

  expect(theme.colors.textMuted).toBe('#777');
  expect(theme.contrastIssues).toContainEqual({
    foreground: 'textMuted',
    background: 'surface',
    ratio: 4.48,
    required: 4.5,
    passes: false,
  });
  expect(warn).toHaveBeenCalledExactlyOnceWith(
    expect.stringContaining(
      '"pale" misses WCAG AA: textMuted on surface is 4.48:1 and needs 4.5:1',
    ),
  );
});

const colorBetween = (min: number, max: number) =>
  fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 }).map((rgb) => `rgb(${rgb})`);

test('what it chooses itself meets AA, on any light or dark surface and for any accent', () => {
  const surfaces = fc.oneof(colorBetween(170, 255), colorBetween(0, 70));

  fc.assert(
    fc.property(surfaces, colorBetween(0, 255), (surface, accent) => {
      const { contrastIssues } = createTheme({ surface, accent });

      expect(contrastIssues.filter(({ foreground }) => foreground !== 'accent')).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [{ accent: 'var(--brand)' }, 'cannot read accent "var(--brand)"'],
  [{ accent: '#123;}body{display:none' }, 'cannot read accent'],
  [{ surface: null }, 'cannot read surface null'],
  [{ accent: 'rgba(0,0,0,0.5)' }, 'needs an opaque accent'],
  [{ primary: '#123456' }, 'knows no colour "primary". Use surface,'],
  [{ name: "a']{}" }, 'only letters, digits and hyphens'],
])('%o is refused', (options, message) => {
  expect(() => createTheme(options)).toThrow(message);
});
