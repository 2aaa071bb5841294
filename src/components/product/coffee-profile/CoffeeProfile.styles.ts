import { styled } from 'styled-components';

export const CoffeeProfileRoot = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--cortado-space-4) var(--cortado-space-12);
  color: var(--cortado-color-text-muted);
  font: var(--cortado-type-caption);

  [data-part='coffee-profile-scale'] {
    display: flex;
    align-items: center;
    gap: var(--cortado-space-4);
    min-width: 0;
    white-space: nowrap;
  }

  [data-part='rating-symbols'] {
    width: auto;
    min-width: 0;
    height: 12px;
    color: var(--cortado-color-accent);

    @media (forced-colors: active) {
      color: inherit;
    }
  }

  [data-part='coffee-profile-flavour'] {
    flex-basis: 100%;
  }
`;
