import { styled } from 'styled-components';

export const QuantityInputRoot = styled.div`
  position: relative;
  display: inline-flex;
  flex: none;
  align-items: center;
  width: fit-content;
  height: var(--cortado-control-m);
  border: 1px solid var(--cortado-color-border);
  border-radius: var(--cortado-radius-round);
  background: var(--cortado-color-surface-raised);
  color: var(--cortado-color-text);

  &[data-size='S'] {
    height: var(--cortado-control-s);
  }

  &[data-size='L'] {
    height: var(--cortado-control-l);
  }

  &:has(:focus-visible) {
    outline: 2px solid var(--cortado-color-focus);
    outline-offset: 2px;
  }

  &[data-disabled] {
    border-color: var(--cortado-color-hairline);
    background: var(--cortado-color-stage);
    color: var(--cortado-color-text-muted);
  }

  > :not(svg) {
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: inherit;
    outline: 0;
    background: none;
    color: inherit;
    font: var(--cortado-type-body);
    font-weight: 500;
    font-variant-numeric: tabular-nums;
    appearance: none;

    &:disabled {
      cursor: not-allowed;
    }
  }

  > input {
    width: max(30px, var(--quantity-digits) * 1ch + 4px);
    text-align: center;
  }

  > button {
    display: grid;
    place-items: center;
    width: var(--cortado-control-s);
    cursor: pointer;
    touch-action: manipulation;

    &:hover:enabled {
      background: var(--cortado-color-hover);
    }

    &:disabled {
      opacity: 0.4;
    }

    @media (scripting: none) {
      visibility: hidden;
    }
  }

  && > select {
    padding-inline: var(--cortado-space-24) var(--cortado-space-40);
    background: inherit;
  }

  > svg {
    position: absolute;
    inset-inline-end: var(--cortado-space-16);
    pointer-events: none;
  }
`;
