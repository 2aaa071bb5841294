import { styled } from 'styled-components';

export const CoffeeFlavourRoot = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
  gap: var(--cortado-space-12) var(--cortado-space-16);
  margin: 0;
  padding-block: var(--cortado-space-16);
  border-block: 1px solid var(--cortado-color-hairline);
  font: var(--cortado-type-small);
  overflow-wrap: anywhere;

  dt {
    color: var(--cortado-color-text-muted);
  }

  dd {
    margin: var(--cortado-space-4) 0 0;
  }

  [data-part='rating-symbols'] {
    display: block;
    width: auto;
    max-width: 100%;
    height: 19px;
    color: var(--cortado-color-accent);

    @media (forced-colors: active) {
      color: inherit;
    }
  }
`;
