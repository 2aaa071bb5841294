import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const sustainability: ThemeDefinition = {
  name: 'sustainability',
  colorScheme: 'dark',
  colors: {
    surface: '#183326',
    surfaceRaised: '#244434',
    text: '#f1f5e6',
    textMuted: '#b5c8b2',
    border: '#7f9c85',
    accent: '#cbdf96',
    onAccent: '#15291d',
    sale: '#ffae92',
    success: '#98e0b4',
    warning: '#f2d07a',
    error: '#ffaeb4',
    info: '#a8d2f0',
    focus: '#f6e7a6',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#d2e3a4',
    hover: 'rgba(241,245,230,0.08)',
    hairline: 'rgba(241,245,230,0.18)',
    stage: '#244434',
    packshot: '#f3ede3',
    onPackshot: '#183326',
  },
};
