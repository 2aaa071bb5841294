import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const grey: ThemeDefinition = {
  name: 'grey',
  colorScheme: 'light',
  colors: {
    surface: '#e4e4e6',
    surfaceRaised: '#f4f4f5',
    text: '#1a1c20',
    textMuted: '#52565e',
    border: '#757982',
    accent: '#3b424d',
    onAccent: '#ffffff',
    sale: '#a52a16',
    success: '#205d3b',
    warning: '#734b00',
    error: '#a5182c',
    info: '#1e5285',
    focus: '#174fae',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#323842',
    hover: 'rgba(26,28,32,0.05)',
    hairline: 'rgba(26,28,32,0.12)',
    stage: '#d6d6dc',
    packshot: '#d6d6dc',
    onPackshot: '#1a1c20',
  },
};
