import { media } from 'cortado-ui';
import { styled } from 'styled-components';
import { pageColumn } from './page-column.js';

export const FooterRoot = styled.div`
  ${pageColumn}
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--cortado-space-40) var(--cortado-layout-gutter);
  padding-block-start: var(--cortado-space-48);
  overflow-wrap: anywhere;

  a {
    display: inline-block;
    padding-block: var(--cortado-space-4);
    color: inherit;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  [data-part='footer-intro'] {
    display: grid;
    grid-column: 1 / -1;
    align-content: start;
    gap: var(--cortado-space-16);
    max-width: 30rem;
  }

  [data-part='footer-list'] ul {
    display: grid;
    gap: var(--cortado-space-4);
    margin: var(--cortado-space-12) 0 0;
    padding: 0;
    font: var(--cortado-type-small);
    list-style: none;
  }

  [data-part='footer-base'] {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: baseline;
    gap: var(--cortado-space-8) var(--cortado-space-32);
    padding-block: var(--cortado-space-32);
    border-block-start: 1px solid var(--cortado-color-hairline);
    font: var(--cortado-type-caption);

    > p {
      flex: 1 1 16rem;
    }
  }

  [data-part='footer-logo'] {
    font: 400 1.75rem/1 var(--cortado-font-serif);
    letter-spacing: var(--cortado-tracking-heading);
  }

  @media ${media.above('l')} {
    grid-template-columns: repeat(6, minmax(0, 1fr));
    row-gap: var(--cortado-space-64);
    padding-block-start: var(--cortado-space-80);

    [data-part='footer-intro'] {
      grid-column: span 3;
    }

    [data-part='footer-list'] {
      padding-block-start: var(--cortado-space-8);
    }
  }
`;
