import * as themes from 'cortado-ui/themes';

/** The theme that the toolbar's value stands for. */
export const themeNamed = (name: unknown) =>
  Object.values(themes).find((theme) => theme.name === name) ?? themes.light;
