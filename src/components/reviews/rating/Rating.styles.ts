import { styled } from 'styled-components';

export const RatingRoot = styled.span`
  display: inline-flex;
  align-items: center;
  gap: var(--cortado-space-8);
  max-width: 100%;
  color: var(--cortado-color-text);
  font: var(--cortado-type-small);
  font-variant-numeric: tabular-nums;
  vertical-align: middle;

  [data-part='rating-symbols'] {
    min-width: 0;
    color: var(--cortado-color-accent);
    stroke-linejoin: round;

    @media (forced-colors: active) {
      color: inherit;
    }
  }

  [data-part='rating-value'] {
    font-weight: 600;
  }

  [data-part='rating-count'] {
    color: var(--cortado-color-text-muted);
  }
`;
