import { styled } from 'styled-components';
import { media } from '../../theme/breakpoints.js';

export const ProductPanelsRoot = styled.section`
  &:has(> [data-part='panel-list']:empty) {
    display: none;
  }

  @media ${media.above('l')} {
    display: grid;
    grid-template-columns: minmax(0, 416fr) minmax(0, 864fr);
    align-items: start;
    gap: var(--cortado-layout-gutter);
  }
`;
