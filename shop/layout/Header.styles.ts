import { media } from 'cortado-ui';
import { styled } from 'styled-components';
import { pageColumn } from './page-column.js';

export const HeaderRoot = styled.header`
  border-block-end: 1px solid var(--cortado-color-hairline);

  a {
    color: inherit;
    text-decoration: none;
  }

  [data-part='header-top'] {
    ${pageColumn}
    display: flex;
    align-items: center;
    gap: var(--cortado-space-24);
    min-height: 2.25rem;
    font: var(--cortado-type-caption);

    > p {
      flex: 1;
      margin: 0;
    }
  }

  [data-part='header-service'] {
    padding-block: var(--cortado-space-4);

    &:hover {
      text-decoration: underline;
    }
  }

  [data-part='header-bar'] {
    ${pageColumn}
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    min-height: 3.75rem;

    > button {
      margin-inline-start: calc(-1 * var(--cortado-space-12));
    }
  }

  [data-part='header-logo'] {
    padding-block-start: var(--cortado-space-8);
    font: 400 1.875rem/1 var(--cortado-font-serif);
    letter-spacing: var(--cortado-tracking-heading);
  }

  [data-part='header-actions'] {
    display: flex;
    justify-self: end;
    margin-inline-end: calc(-1 * var(--cortado-space-8));
  }

  [data-part='header-action'] {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--cortado-control-s);
    height: var(--cortado-control-s);
    padding: 0;
    border: 0;
    border-radius: var(--cortado-radius-round);
    background: none;
    color: inherit;
    cursor: pointer;
    transition: background-color var(--cortado-duration-hover) var(--cortado-easing);

    &:hover {
      background: var(--cortado-color-hover);
    }
  }

  [data-cortado='cart-count'] {
    position: absolute;
    inset-block-start: 2px;
    inset-inline-end: 0;
    min-width: 1.125rem;
    padding: 0 var(--cortado-space-4);
    border: 1px solid transparent;
    border-radius: var(--cortado-radius-round);
    background: var(--cortado-color-accent);
    color: var(--cortado-color-on-accent);
    font: var(--cortado-type-caption);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;

    /* A screen reader still hears the zero. */
    &[data-empty] {
      opacity: 0;
    }
  }

  @media ${media.upTo('l')} {
    [data-part='header-service'],
    [data-desktop-only] {
      display: none;
    }

    [data-part='header-top'] {
      gap: var(--cortado-space-8);
    }
  }

  @media ${media.above('l')} {
    [data-part='header-bar'] {
      grid-template-columns: auto minmax(0, 1fr) auto;
      column-gap: var(--cortado-space-48);
      min-height: 5.5rem;

      button {
        display: none;
      }
    }

    [data-part='header-logo'] {
      font-size: 2.25rem;
    }
  }
`;
