import { create } from 'storybook/theming/create';
import { fontFamilies } from '../src/theme/tokens.js';
import { light } from '../themes/light.js';

const { colors } = light;

/** The Storybook's own frame and docs pages, in the light theme. */
export const brand = create({
  base: 'light',
  brandTitle: '<span class="cortado-wordmark">Cortado</span>',
  brandUrl: './',
  brandTarget: '_self',
  fontBase: fontFamilies.sans,
  colorPrimary: colors.sale,
  colorSecondary: colors.accent,
  appBg: colors.stage,
  appContentBg: colors.surfaceRaised,
  appPreviewBg: colors.surface,
  appHoverBg: colors.hairline,
  appBorderColor: colors.hairline,
  appBorderRadius: 8,
  textColor: colors.text,
  textMutedColor: colors.textMuted,
  barBg: colors.surfaceRaised,
  barTextColor: colors.textMuted,
  barHoverColor: colors.text,
  barSelectedColor: colors.accent,
  inputBorder: colors.border,
  inputTextColor: colors.text,
});
