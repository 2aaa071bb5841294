'use client';

import type { ComponentProps } from 'react';
import { ThemeRoot } from './Theme.styles.js';
import type { ThemeDefinition } from './theme-definition.js';

export interface ThemeProps extends ComponentProps<'div'> {
  /** One of `cortado-ui/themes`, or the result of `createTheme`. */
  theme: ThemeDefinition;
  /** The element to render. */
  as?: 'div' | 'section' | 'header' | 'footer' | 'aside' | 'main';
}

/** Gives a part of the page its own colours. Themes nest, and switching re-renders nothing inside. */
export function Theme({ theme, ...rest }: ThemeProps) {
  if (process.env.NODE_ENV !== 'production' && !theme?.colors) {
    throw new TypeError(
      `Cortado: ${JSON.stringify(theme)} is not a theme. Import one from 'cortado-ui/themes', or make one with createTheme.`,
    );
  }

  return (
    <ThemeRoot data-cortado="theme" {...rest} data-cortado-theme={theme.name} $theme={theme} />
  );
}
