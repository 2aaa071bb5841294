import { styled } from 'styled-components';
import { media } from '../../theme/breakpoints.js';

export const FactGroupsRoot = styled.div`
  column-gap: var(--cortado-space-48);
  margin-block-end: calc(-1 * var(--cortado-space-32));
  font: var(--cortado-type-small);
  overflow-wrap: anywhere;

  &[data-columns] {
    columns: 352px 2;
  }

  [data-part='fact-group'] {
    padding-block-end: var(--cortado-space-32);
    break-inside: avoid;
  }

  [data-part='fact-note'] {
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }

  dl {
    margin: var(--cortado-space-4) 0 0;
  }

  dl > div {
    display: grid;
    grid-template-columns: minmax(0, min(44%, 221px)) minmax(0, 1fr);
    gap: var(--cortado-space-4) var(--cortado-space-16);
    padding-block: var(--cortado-space-12);

    @media ${media.upTo('s')} {
      &[data-long] {
        grid-template-columns: minmax(0, 1fr);
      }
    }

    &:last-child {
      padding-block-end: 0;
    }

    + div {
      border-block-start: 1px solid var(--cortado-color-hairline);
    }
  }

  dt {
    color: var(--cortado-color-text-muted);
    hyphens: auto;
  }

  dd,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li + li {
    margin-block-start: var(--cortado-space-4);
  }

  dd > svg {
    margin-inline-end: var(--cortado-space-8);
    vertical-align: -3px;

    &[data-yes] {
      color: var(--cortado-color-success);
    }
  }
`;
