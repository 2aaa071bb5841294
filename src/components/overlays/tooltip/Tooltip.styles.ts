import { styled } from 'styled-components';

export const TooltipRoot = styled.span`
  display: inline-flex;
  width: fit-content;
  vertical-align: middle;

  > [role='tooltip']:not([hidden]) {
    position: fixed;
    display: block;
    width: max-content;
    max-width: min(280px, 100vw - 32px);
    padding: var(--cortado-space-8) var(--cortado-space-12);
    overflow: visible;
    border: 1px solid transparent;
    border-radius: var(--cortado-radius-field);
    background: var(--cortado-color-text);
    color: var(--cortado-color-surface);
    font: var(--cortado-type-small);
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
    overflow-wrap: break-word;

    &:not([data-side]) {
      visibility: hidden;
    }

    &:is([data-side='top'], [data-side='bottom']) {
      margin: 0;
    }

    /* A bridge over the gap, so that the pointer can reach the bubble. */
    &::before {
      content: '';
      position: absolute;
      inset: 100% 0 -15px;
    }

    &::after {
      content: '';
      position: absolute;
      bottom: -5px;
      left: clamp(6px, 50% - 5px - var(--tooltip-shift), 100% - 16px);
      width: 10px;
      height: 10px;
      background: inherit;
      rotate: 45deg;
    }

    &[data-side='bottom'] {
      &::before {
        inset: -15px 0 100%;
      }

      &::after {
        top: -5px;
      }
    }
  }
`;
