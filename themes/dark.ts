import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const dark: ThemeDefinition = {
  name: 'dark',
  colorScheme: 'dark',
  colors: {
    surface: '#141414',
    surfaceRaised: '#232323',
    text: '#f4f2ee',
    textMuted: '#adaaa4',
    border: '#7d7a75',
    accent: '#f0ebe1',
    onAccent: '#171615',
    sale: '#ff9478',
    success: '#86ce9c',
    warning: '#edc067',
    error: '#ff949e',
    info: '#92bfeb',
    focus: '#8fbbff',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#f2ede5',
    hover: 'rgba(244,242,238,0.08)',
    hairline: 'rgba(244,242,238,0.18)',
    stage: '#232323',
    packshot: '#f3ede3',
    onPackshot: '#141414',
  },
};
