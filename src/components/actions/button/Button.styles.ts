import { styled } from 'styled-components';

export const ButtonRoot = styled.button`
  position: relative;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  max-width: 100%;
  min-height: var(--cortado-control-m);
  padding: var(--cortado-space-8) var(--cortado-space-24);
  border: 1px solid transparent;
  border-radius: var(--cortado-radius-round);
  background: var(--cortado-color-accent);
  color: var(--cortado-color-on-accent);
  font: var(--cortado-type-body);
  font-weight: 600;
  line-height: 1.25;
  text-align: center;
  text-decoration: none;
  cursor: pointer;
  transition:
    background-color var(--cortado-duration-hover) var(--cortado-easing),
    border-color var(--cortado-duration-hover) var(--cortado-easing);

  &::before {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    background: currentColor;
    opacity: 0;
    pointer-events: none;
  }

  &:hover {
    background: var(--cortado-color-accent-hover);
  }

  &[data-variant='secondary'] {
    border-color: var(--cortado-color-border);
    background: transparent;
    color: var(--cortado-color-text);

    &:hover {
      border-color: var(--cortado-color-text);
      background: var(--cortado-color-hover);
    }
  }

  &[data-size='S'] {
    min-height: var(--cortado-control-s);
    padding-inline: var(--cortado-space-20);
    font-size: 0.875rem;
  }

  &[data-size='L'] {
    min-height: var(--cortado-control-l);
  }

  &[data-full-width] {
    width: 100%;
  }

  &[data-variant][data-disabled] {
    border-color: var(--cortado-color-hairline);
    background: var(--cortado-color-stage);
    color: var(--cortado-color-text-muted);
    cursor: not-allowed;

    @media (forced-colors: active) {
      color: GrayText;
    }
  }

  [data-part='button-label'] {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--cortado-space-8);
    min-width: 0;
    overflow-wrap: anywhere;

    > svg {
      flex: none;
    }
  }

  &[data-loading] {
    cursor: progress;

    /* The label keeps the button's width and its name. */
    [data-part='button-label'] {
      opacity: 0;
    }
  }

  [data-part='button-spinner'] {
    position: absolute;
    animation: cortado-spin 800ms linear infinite;

    @media (prefers-reduced-motion: reduce) {
      animation: none;
    }
  }

  @keyframes cortado-spin {
    to {
      rotate: 1turn;
    }
  }
`;
