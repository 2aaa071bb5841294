import { styled } from 'styled-components';

export const ChargerLabelRoot = styled.div`
  display: flex;
  align-items: center;
  gap: var(--cortado-space-8);
  font: var(--cortado-type-small);

  > svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5px;
  }

  text {
    fill: currentColor;
    font-weight: 600;
    stroke: none;
    text-anchor: middle;
  }

  [data-part='charger-label-text'] {
    margin-inline-start: var(--cortado-space-4);
    overflow-wrap: anywhere;
  }

  [data-part='charger-label-power'] {
    color: var(--cortado-color-text-muted);
  }
`;
