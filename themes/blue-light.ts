import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const blueLight: ThemeDefinition = {
  name: 'blue-light',
  colorScheme: 'light',
  colors: {
    surface: '#d0e1f1',
    surfaceRaised: '#ecf3fa',
    text: '#11223a',
    textMuted: '#445974',
    border: '#657e9e',
    accent: '#184685',
    onAccent: '#ffffff',
    sale: '#a62a17',
    success: '#1d5f3e',
    warning: '#744d00',
    error: '#a8182f',
    info: '#14587c',
    focus: '#0f4cc0',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#143c72',
    hover: 'rgba(17,34,58,0.05)',
    hairline: 'rgba(17,34,58,0.12)',
    stage: '#bcd2e7',
    packshot: '#bcd2e7',
    onPackshot: '#11223a',
  },
};
