import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const coffeeLight: ThemeDefinition = {
  name: 'coffee-light',
  colorScheme: 'light',
  colors: {
    surface: '#f8e7cb',
    surfaceRaised: '#fff6e6',
    text: '#2e1c0f',
    textMuted: '#6a5138',
    border: '#91754f',
    accent: '#80400f',
    onAccent: '#fff8ec',
    sale: '#a82810',
    success: '#2a5f38',
    warning: '#775000',
    error: '#a81c30',
    info: '#245680',
    focus: '#1c55a6',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#6e370c',
    hover: 'rgba(46,28,15,0.05)',
    hairline: 'rgba(46,28,15,0.12)',
    stage: '#eed9b7',
    packshot: '#eed9b7',
    onPackshot: '#2e1c0f',
  },
};
