import { styled } from 'styled-components';
import { media } from '../../../theme/breakpoints.js';

export const ModalRoot = styled.dialog`
  --modal-padding: var(--cortado-space-40);
  width: 600px;
  max-width: calc(100% - var(--cortado-space-48));
  max-height: calc(100dvh - var(--cortado-space-48));
  margin: auto;
  padding: 0 var(--modal-padding);
  border: 1px solid transparent;
  border-radius: var(--cortado-radius-dialog);
  background: var(--cortado-color-surface-raised);
  box-shadow: var(--cortado-shadow-dialog);
  color: var(--cortado-color-text);
  font: var(--cortado-type-body);
  text-align: start;
  white-space: normal;
  overflow-wrap: break-word;
  overscroll-behavior: contain;
  pointer-events: auto;
  cursor: auto;
  animation: cortado-rise var(--cortado-duration-dialog) var(--cortado-easing);

  &::backdrop {
    background: var(--cortado-scrim);
    animation: cortado-fade var(--cortado-duration-dialog);
  }

  &:where([data-size='S']) {
    --modal-padding: var(--cortado-space-32);
    width: 440px;
  }

  &:where([data-size='L']) {
    width: 960px;
  }

  > [data-part='modal-header'] {
    top: 0;
    display: flex;
    align-items: center;
    gap: var(--cortado-space-12);
    padding-block: var(--modal-padding) var(--cortado-space-24);
    border-bottom: 1px solid var(--cortado-color-hairline);

    > svg {
      flex: none;
    }

    > h2 {
      flex: 1;
      min-width: 0;
      margin: 0;
      padding-top: 0.2em;
      font: var(--cortado-type-section);
      font-size: 2rem;
      line-height: 1.125;
      letter-spacing: var(--cortado-tracking-heading);
    }

    > button {
      align-self: start;
      margin-inline-end: calc(-1 * var(--cortado-space-12));
    }
  }

  > [data-part='modal-body'] {
    padding-block: var(--cortado-space-24) var(--modal-padding);
    isolation: isolate;

    &:not(:last-child) {
      padding-bottom: var(--cortado-space-12);
    }
  }

  > [data-part='modal-footer'] {
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: var(--cortado-space-12);
    margin-inline: calc(-1 * var(--modal-padding));
    padding: var(--cortado-space-16) var(--modal-padding) var(--modal-padding);

    > * {
      flex: 1 0 170px;
    }
  }

  /* Title and buttons stay in view where there is room for them, and never cover the focus. */
  @media (height >= 600px) {
    scroll-padding-block: 160px;

    > :not([data-part='modal-body']) {
      position: sticky;
      z-index: 1;
      background: inherit;
    }
  }

  @media ${media.upTo('s')} {
    --modal-padding: var(--cortado-space-20);
    width: 100%;
    max-width: none;
    margin-bottom: 0;
    border-radius: var(--cortado-radius-dialog) var(--cortado-radius-dialog) 0 0;

    > [data-part='modal-header'] {
      padding-block: var(--cortado-space-16);

      > h2 {
        font-size: 1.625rem;
      }
    }
  }

  @keyframes cortado-rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }

  @keyframes cortado-fade {
    from {
      opacity: 0;
    }
  }
`;
