import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const blueDark: ThemeDefinition = {
  name: 'blue-dark',
  colorScheme: 'dark',
  colors: {
    surface: '#101f3c',
    surfaceRaised: '#1b2f54',
    text: '#eef3fb',
    textMuted: '#abbbd5',
    border: '#7388ad',
    accent: '#aacbf8',
    onAccent: '#0e1c36',
    sale: '#ffa087',
    success: '#8ad6aa',
    warning: '#f1c973',
    error: '#ff9fab',
    info: '#8fd3ee',
    focus: '#f5d88c',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#b5d2f8',
    hover: 'rgba(238,243,251,0.08)',
    hairline: 'rgba(238,243,251,0.18)',
    stage: '#1b2f54',
    packshot: '#f3ede3',
    onPackshot: '#101f3c',
  },
};
