import { Heading, media, Text } from 'cortado-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { pageColumn } from './page-column.js';

const PageMainRoot = styled.main`
  ${pageColumn}
  padding-block: var(--cortado-space-32) var(--cortado-layout-section-gap);

  &[data-width='text'] > * {
    max-width: 47rem;
  }

  &[data-width='form'] > * {
    max-width: 31rem;
    margin-inline: auto;
  }

  > [data-part='page-heading'] {
    display: grid;
    gap: var(--cortado-space-16);
    margin-block-end: var(--cortado-space-32);
    overflow-wrap: anywhere;
  }

  @media ${media.above('l')} {
    padding-block-start: var(--cortado-space-64);

    > [data-part='page-heading'] {
      margin-block-end: var(--cortado-space-48);
    }
  }
`;

interface PageMainProps {
  title: string;
  lead?: string;
  /** The whole grid, a column of text, or a centred form. */
  width?: 'full' | 'text' | 'form';
  children?: ReactNode;
}

/** The main landmark of a plain page, with its heading. */
export function PageMain({ title, lead, width = 'full', children }: PageMainProps) {
  return (
    <PageMainRoot id="main" data-width={width}>
      <div data-part="page-heading">
        <Heading level={1} size="title">
          {title}
        </Heading>
        {lead && (
          <Text size="lead" muted>
            {lead}
          </Text>
        )}
      </div>
      {children}
    </PageMainRoot>
  );
}
