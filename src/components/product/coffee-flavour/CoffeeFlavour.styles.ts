import { styled } from 'styled-components';

export const CoffeeFlavourRoot = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: var(--cortado-space-12) var(--cortado-space-16);
  margin: 0;
  padding-block: var(--cortado-space-16);
  border-block: 1px solid var(--cortado-color-hairline);
  font: var(--cortado-type-small);

  > div {
    flex: 1 1 8.25rem;
    min-width: 0;
  }

  > [data-part='coffee-flavour-taste'] {
    flex-basis: 10rem;
    overflow-wrap: anywhere;
  }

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
