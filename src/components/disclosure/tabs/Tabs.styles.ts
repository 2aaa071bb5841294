import { styled } from 'styled-components';
import { media } from '../../../theme/breakpoints.js';

export const TabsRoot = styled.div`
  min-width: 0;

  > [data-part='tabs-bar'] {
    position: relative;
    box-shadow: inset 0 -1px var(--cortado-color-hairline);

    > button {
      position: absolute;
      top: 0;
      left: 0;

      &[data-part='tabs-next'] {
        right: 0;
        left: auto;
      }

      @media ${media.upTo('m')} {
        display: none;
      }
    }
  }

  [data-part='tabs-list'] {
    display: flex;
    column-gap: var(--cortado-space-8);
    overflow-x: auto;
    scrollbar-width: none;
    mask: linear-gradient(
      90deg,
      transparent calc(var(--tabs-start) - 32px),
      black var(--tabs-start) calc(100% - var(--tabs-end)),
      transparent calc(100% - var(--tabs-end) + 32px)
    );
    --tabs-start: 0px;
    --tabs-end: 0px;
    --tabs-fade: 32px;

    @media ${media.above('m')} {
      --tabs-fade: 76px;
    }

    @media (prefers-reduced-motion: no-preference) {
      scroll-behavior: smooth;
    }

    &[data-more-before] {
      --tabs-start: var(--tabs-fade);
    }

    &[data-more-after] {
      --tabs-end: var(--tabs-fade);
    }

    > button {
      flex: none;
      min-height: var(--cortado-control-m);
      padding: var(--cortado-space-8) var(--cortado-space-12);
      border: 0;
      background: none;
      color: var(--cortado-color-text-muted);
      font: var(--cortado-type-body);
      font-weight: 500;
      outline-offset: -2px;
      cursor: pointer;

      &:hover:enabled,
      &[aria-selected='true'] {
        color: var(--cortado-color-text);
      }

      &[aria-selected='true'] {
        box-shadow: inset 0 -2px var(--cortado-color-accent);

        @media (forced-colors: active) {
          border-bottom: 3px solid Highlight;
        }
      }

      &:disabled {
        opacity: 0.5;
        cursor: not-allowed;
      }
    }

    &[data-wrap] {
      flex-wrap: wrap;

      > button {
        flex: 0 1 auto;
        overflow-wrap: anywhere;
      }
    }
  }

  > [role='tabpanel'] {
    margin-top: var(--cortado-space-24);
  }

  /* Without scripts the panels stand one below the other, each under its label. */
  @media (scripting: none) {
    > [data-part='tabs-bar'] {
      display: none;
    }

    > [data-label] {
      display: block;

      &::before {
        content: attr(data-label);
        display: block;
        margin-bottom: var(--cortado-space-12);
        font-weight: 600;
      }
    }
  }
`;
