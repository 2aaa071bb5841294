import { styled } from 'styled-components';
import { media } from '../../theme/breakpoints.js';

export const PlanTableRoot = styled.div`
  overflow-x: auto;

  table {
    width: 100%;
    border-collapse: collapse;
    font: var(--cortado-type-small);
    font-variant-numeric: tabular-nums;
  }

  tr > * {
    padding: var(--cortado-space-12) var(--cortado-space-16);
    text-align: start;
    vertical-align: baseline;

    @media ${media.upTo('s')} {
      padding-inline: var(--cortado-space-8) var(--cortado-space-4);
    }
  }

  thead tr > * {
    background: var(--cortado-color-stage);
    font-weight: 600;

    &:first-child {
      border-radius: var(--cortado-radius-field) 0 0 var(--cortado-radius-field);
    }

    &:last-child {
      border-radius: 0 var(--cortado-radius-field) var(--cortado-radius-field) 0;
    }
  }

  tbody th {
    color: var(--cortado-color-text-muted);
    font-weight: 400;
  }

  tbody tr + tr {
    border-block-start: 1px solid var(--cortado-color-hairline);
  }
`;
