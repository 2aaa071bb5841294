import { media } from 'cortado-ui';
import { styled } from 'styled-components';

export const MenuRoot = styled.nav`
  box-sizing: border-box;
  margin: 0;
  border: 0;
  background: var(--cortado-color-surface);
  color: inherit;

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  @media ${media.upTo('l')} {
    --menu-width: min(22rem, 85vw);

    width: var(--menu-width);
    height: 100dvh;
    padding: var(--cortado-space-12) var(--cortado-layout-margin);
    box-shadow: var(--cortado-shadow-dialog);
    overscroll-behavior: contain;

    &::backdrop {
      background: var(--cortado-scrim);
    }

    > button {
      margin-inline: auto calc(-1 * var(--cortado-space-12));

      /* A popover's backdrop lets a tap through to the page, so the close button covers it. */
      &::before {
        content: '';
        position: fixed;
        inset: 0;
        inset-inline-start: var(--menu-width);
      }
    }

    li a {
      display: block;
      padding-block: var(--cortado-space-16);
      border-block-end: 1px solid var(--cortado-color-hairline);
      font: var(--cortado-type-panel);

      &[aria-current] {
        font-weight: 600;
      }
    }

    [data-part='menu-extra'] {
      display: flex;
      align-items: center;
      gap: var(--cortado-space-12);
      min-height: var(--cortado-control-l);
      margin-block-start: var(--cortado-space-8);
    }
  }

  @media ${media.above('l')} {
    position: static;
    display: block;
    align-self: stretch;
    width: auto;
    height: auto;
    padding: 0;
    overflow: visible;

    ul {
      display: flex;
      height: 100%;
    }

    li {
      display: flex;
      min-width: 0;
      padding-inline: var(--cortado-space-16);
    }

    li a {
      align-content: center;
      margin-block-end: -1px;
      overflow: hidden;
      outline-offset: -2px;
      font-weight: 500;
      text-overflow: ellipsis;
      white-space: nowrap;

      &:hover,
      &[aria-current] {
        padding-block-start: 2px;
        border-block-end: 2px solid var(--cortado-color-accent);
      }
    }

    [data-part='menu-extra'] {
      display: none;
    }
  }
`;
