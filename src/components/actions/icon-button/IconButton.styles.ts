import { styled } from 'styled-components';

export const IconButtonRoot = styled.button`
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--cortado-control-s);
  height: var(--cortado-control-s);
  padding: 0;
  border: 1px solid transparent;
  border-radius: var(--cortado-radius-round);
  background: none;
  color: var(--cortado-color-text);
  cursor: pointer;
  transition: background-color var(--cortado-duration-hover) var(--cortado-easing);

  &:hover {
    background-color: var(--cortado-color-hover);
  }

  &[data-size='large'] {
    width: var(--cortado-control-l);
    height: var(--cortado-control-l);
  }

  &[data-variant='primary'] {
    background: var(--cortado-color-accent);
    color: var(--cortado-color-on-accent);

    &:hover {
      background: var(--cortado-color-accent-hover);
    }
  }

  &[data-variant='background'] {
    background: var(--cortado-color-surface-raised);
    box-shadow: var(--cortado-shadow-floating);
  }

  &[data-variant='community'] {
    background: var(--cortado-color-stage);
  }

  &:is([data-variant='background'], [data-variant='community']):hover {
    background-image: linear-gradient(var(--cortado-color-hover) 0 0);
  }

  &:is([data-variant='secondary'], [data-variant='sale']) {
    border-color: var(--cortado-color-border);
  }

  &[data-variant='activating'] {
    color: inherit;
  }

  &[data-state='active'] {
    &:is([data-variant='activating'], [data-variant='sale']) {
      color: var(--cortado-color-sale);

      > svg {
        fill: currentColor;
      }
    }

    &:not([data-variant='activating'], [data-variant='sale']) {
      border: 2px solid var(--cortado-color-accent);
    }

    &[data-variant='primary'] {
      box-shadow: inset 0 0 0 2px var(--cortado-color-on-accent);
    }
  }

  &[data-state='disabled'] {
    opacity: 0.4;
    cursor: not-allowed;
  }
`;
