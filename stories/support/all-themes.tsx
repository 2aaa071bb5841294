import { Theme } from 'cortado-ui';
import * as themes from 'cortado-ui/themes';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Grid = styled.div<{ $columns: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns }) => $columns}, minmax(0, 1fr));

  > * {
    padding: var(--cortado-space-20);
  }

  [data-part='theme-name'] {
    margin: 0 0 var(--cortado-space-12);
    color: var(--cortado-color-text-muted);
    font: var(--cortado-type-caption);
  }
`;

/** A story that repeats its content in all twelve themes, so that axe and the screenshot see each. */
export function inAllThemes(content: (themeName: string) => ReactNode, { columns = 3 } = {}) {
  return {
    parameters: { layout: 'fullscreen', controls: { disable: true } },
    render: () => (
      <Grid $columns={columns}>
        {Object.values(themes).map((theme) => (
          <Theme key={theme.name} theme={theme}>
            <p data-part="theme-name">{theme.name}</p>
            {content(theme.name)}
          </Theme>
        ))}
      </Grid>
    ),
  };
}
