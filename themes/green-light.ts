import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const greenLight: ThemeDefinition = {
  name: 'green-light',
  colorScheme: 'light',
  colors: {
    surface: '#cde8d5',
    surfaceRaised: '#ecf7ef',
    text: '#12281a',
    textMuted: '#435f4c',
    border: '#64856e',
    accent: '#145c3c',
    onAccent: '#f5fff7',
    sale: '#a62d16',
    success: '#2b6320',
    warning: '#765000',
    error: '#a81b2f',
    info: '#20568a',
    focus: '#1a53aa',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#114f33',
    hover: 'rgba(18,40,26,0.05)',
    hairline: 'rgba(18,40,26,0.12)',
    stage: '#b9dec4',
    packshot: '#b9dec4',
    onPackshot: '#12281a',
  },
};
