import { styled } from 'styled-components';
import { FieldRoot } from '../field/Field.styles.js';

export const CheckboxRoot = styled(FieldRoot)`
  grid-template-columns: 24px minmax(0, 1fr);
  gap: var(--cortado-space-4) var(--cortado-space-12);

  > div {
    grid-column: 2;
  }

  > label {
    justify-self: start;
    font: var(--cortado-type-body);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  > input {
    box-sizing: border-box;
    grid-area: 1 / 1;
    width: 24px;
    height: 24px;
    margin: 0;
    border: 1px solid var(--cortado-color-border);
    border-radius: var(--cortado-radius-flag);
    background: var(--cortado-color-surface-raised);
    cursor: pointer;
    appearance: none;

    &:hover {
      border-color: var(--cortado-color-text);
    }

    &:checked {
      border-color: var(--cortado-color-accent);
      background: var(--cortado-color-accent);
    }

    &[aria-invalid='true'] {
      border: 2px solid var(--cortado-color-error);
    }

    &:disabled {
      opacity: 0.4;
    }
  }

  > svg {
    grid-area: 1 / 1;
    z-index: 0;
    margin: 3px;
    color: var(--cortado-color-on-accent);
    visibility: hidden;
    pointer-events: none;

    @media (forced-colors: active) {
      color: CanvasText;
    }
  }

  > :checked + svg {
    visibility: inherit;
  }

  > :disabled,
  > :disabled ~ label {
    color: var(--cortado-color-text-muted);
    cursor: not-allowed;
  }
`;
