/** The colours that a designer chooses. */
export interface Palette {
  surface: string;
  /** Fields, dialogs and flags. */
  surfaceRaised: string;
  text: string;
  textMuted: string;
  /** The outline of controls only; rules between content are hairlines. */
  border: string;
  accent: string;
  onAccent: string;
  /** Savings and the saved heart. */
  sale: string;
  success: string;
  warning: string;
  error: string;
  info: string;
  focus: string;
}

/** The colours that follow from a palette. */
export interface DerivedColors {
  accentHover: string;
  /** A translucent wash over whatever the pointer is on. */
  hover: string;
  hairline: string;
  /** Quiet boxes and segmented controls. */
  stage: string;
  /** Behind product pictures. It is light in dark themes too. */
  packshot: string;
  onPackshot: string;
}

export type ThemeColors = Palette & DerivedColors;

export interface ThemeDefinition {
  /** The value of the `data-cortado-theme` attribute. */
  name: string;
  colorScheme: 'light' | 'dark';
  colors: ThemeColors;
}
