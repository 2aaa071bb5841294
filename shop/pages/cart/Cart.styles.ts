import { media } from 'cortado-ui';
import { styled } from 'styled-components';
import { quietAction } from './quiet-action.js';

export const CartRoot = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--cortado-space-32) var(--cortado-space-64);
  outline: none;

  [data-part='cart-column'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--cortado-space-24);

    > a {
      justify-self: start;
    }
  }

  [data-part='cart-lines'] {
    margin: 0;
    padding: 0;
    border-block-start: 1px solid var(--cortado-color-hairline);
    list-style: none;
  }

  ${quietAction}

  [data-part='cart-redemption'] {
    display: grid;
    gap: var(--cortado-space-16);
  }

  @media ${media.above('l')} {
    grid-template-columns: minmax(0, 1fr) minmax(22rem, 34%);
  }
`;
