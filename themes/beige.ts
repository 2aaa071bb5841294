import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const beige: ThemeDefinition = {
  name: 'beige',
  colorScheme: 'light',
  colors: {
    surface: '#e4dcc8',
    surfaceRaised: '#f3eee1',
    text: '#27251b',
    textMuted: '#5a5643',
    border: '#7f7961',
    accent: '#524f2a',
    onAccent: '#faf8ec',
    sale: '#a02d14',
    success: '#275c37',
    warning: '#734c00',
    error: '#a31b2c',
    info: '#22527d',
    focus: '#1b51a3',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#464324',
    hover: 'rgba(39,37,27,0.05)',
    hairline: 'rgba(39,37,27,0.12)',
    stage: '#dacfb4',
    packshot: '#dacfb4',
    onPackshot: '#27251b',
  },
};
