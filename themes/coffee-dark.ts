import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const coffeeDark: ThemeDefinition = {
  name: 'coffee-dark',
  colorScheme: 'dark',
  colors: {
    surface: '#301c12',
    surfaceRaised: '#41291c',
    text: '#faeedd',
    textMuted: '#cdb59e',
    border: '#a0846d',
    accent: '#e8b579',
    onAccent: '#2a170c',
    sale: '#ffa088',
    success: '#9dd3a0',
    warning: '#f2cf74',
    error: '#ffa3ac',
    info: '#a3c7ec',
    focus: '#a8cbff',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#ebbf8b',
    hover: 'rgba(250,238,221,0.08)',
    hairline: 'rgba(250,238,221,0.18)',
    stage: '#41291c',
    packshot: '#f3ede3',
    onPackshot: '#301c12',
  },
};
