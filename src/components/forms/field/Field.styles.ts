import { styled } from 'styled-components';

export const FieldRoot = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--cortado-space-8);
  font: var(--cortado-type-small);

  > [data-part='field-label'] {
    font-weight: 600;
  }

  > [data-part='field-box'] {
    position: relative;
    display: grid;
    align-items: center;

    > svg {
      position: absolute;
      inset-inline-end: var(--cortado-space-16);
      pointer-events: none;
    }
  }

  [data-part='field-control'] {
    width: 100%;
    min-height: var(--cortado-control-m);
    margin: 0;
    padding: var(--cortado-space-8) var(--cortado-space-16);
    border: 1px solid var(--cortado-color-border);
    border-radius: var(--cortado-radius-field);
    background: var(--cortado-color-surface-raised);
    color: var(--cortado-color-text);
    font: var(--cortado-type-body);
    text-overflow: ellipsis;
    appearance: none;

    &:is(select) {
      padding-inline-end: var(--cortado-space-40);
      cursor: pointer;
    }

    &::placeholder {
      color: var(--cortado-color-text-muted);
    }

    &:hover {
      border-color: var(--cortado-color-text);
    }

    &[aria-invalid='true'] {
      border-color: var(--cortado-color-error);
      box-shadow: inset 0 0 0 1px var(--cortado-color-error);
    }

    &:disabled {
      border-color: var(--cortado-color-hairline);
      background: var(--cortado-color-stage);
      color: var(--cortado-color-text-muted);
      cursor: not-allowed;
    }
  }

  &[data-size='S'] [data-part='field-control'] {
    min-height: var(--cortado-control-s);

    /* An iPhone zooms the page into a field whose text is under 16 px. */
    @media not (pointer: coarse) {
      font: var(--cortado-type-small);
    }
  }

  &[data-size='L'] [data-part='field-control'] {
    min-height: var(--cortado-control-l);
  }

  > [data-part='field-hint'] {
    color: var(--cortado-color-text-muted);
  }

  > [data-part='field-error'] {
    color: var(--cortado-color-error);
    font-weight: 500;
  }
`;
