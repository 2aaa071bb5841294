import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const light: ThemeDefinition = {
  name: 'light',
  colorScheme: 'light',
  colors: {
    surface: '#fdfbf7',
    surfaceRaised: '#ffffff',
    text: '#261c16',
    textMuted: '#6a5d53',
    border: '#8e8278',
    accent: '#38251a',
    onAccent: '#fffaf2',
    sale: '#ae3318',
    success: '#2c6540',
    warning: '#855600',
    error: '#b01f30',
    info: '#285c8a',
    focus: '#1f5fb8',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#53433a',
    hover: 'rgba(38,28,22,0.05)',
    hairline: 'rgba(38,28,22,0.12)',
    stage: '#f3ede3',
    packshot: '#f3ede3',
    onPackshot: '#261c16',
  },
};
