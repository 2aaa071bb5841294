import type { ThemeDefinition } from '../src/theme/theme-definition.js';

export const coralLight: ThemeDefinition = {
  name: 'coral-light',
  colorScheme: 'light',
  colors: {
    surface: '#fbd6ca',
    surfaceRaised: '#feeee8',
    text: '#381712',
    textMuted: '#734639',
    border: '#a0685a',
    accent: '#a5331f',
    onAccent: '#fff7f3',
    sale: '#9a1244',
    success: '#235e3c',
    warning: '#754b00',
    error: '#a01423',
    info: '#21537f',
    focus: '#1b4fa0',

    // Derived by createTheme and written out, so that no page loads a colour library.
    accentHover: '#8d2b1a',
    hover: 'rgba(56,23,18,0.05)',
    hairline: 'rgba(56,23,18,0.12)',
    stage: '#f1c4b6',
    packshot: '#f1c4b6',
    onPackshot: '#381712',
  },
};
