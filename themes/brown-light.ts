import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const brownLight: ThemeDefinition = {
  name: 'brown-light',
  colorScheme: 'light',
  colors: {
    surface: '#d9bca4',
    surfaceRaised: '#ebd8c7',
    text: '#291710',
    textMuted: '#543b2d',
    border: '#7a5a47',
    accent: '#4c2418',
    onAccent: '#fcf2e8',
    sale: '#841d0b',
    success: '#1c4c2c',
    warning: '#5f3d00',
    error: '#890f23',
    info: '#184468',
    focus: '#14428c',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#654238',
    hover: 'rgba(41,23,16,0.05)',
    hairline: 'rgba(41,23,16,0.12)',
    stage: '#cfac90',
    packshot: '#cfac90',
    onPackshot: '#291710',
  },
};
