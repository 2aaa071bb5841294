import { styled } from 'styled-components';

export const PriceFootnotesRoot = styled.ul`
  display: grid;
  gap: var(--cortado-space-8);
  margin: 0;
  padding: 0;
  color: var(--cortado-color-text-muted);
  font: var(--cortado-type-caption);
  list-style: none;
  overflow-wrap: anywhere;

  > li {
    display: flex;
    gap: var(--cortado-space-4);
  }

  [data-part='price-footnotes-index'] {
    flex: none;
    min-width: var(--cortado-space-12);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
`;
