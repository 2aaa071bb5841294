import { styled } from 'styled-components';

export const HirePurchaseRoot = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--cortado-space-16);
  font: var(--cortado-type-small);
  font-variant-numeric: tabular-nums;

  @media (scripting: none) {
    > [data-cortado='radio-group'] {
      display: none;
    }
  }

  dl,
  dd {
    margin: 0;
  }

  dt {
    color: var(--cortado-color-text-muted);
  }

  [data-part='hire-purchase-headline'] {
    display: flex;
    flex-wrap: wrap;
    gap: var(--cortado-space-16) var(--cortado-space-24);
    padding: var(--cortado-space-20);
    border: 1px solid transparent;
    border-radius: var(--cortado-radius-field);
    background: var(--cortado-color-stage);

    > div {
      flex: 1 1 auto;
    }

    /* The annual rate has to be as prominent as the instalment. */
    dd {
      margin-block-start: var(--cortado-space-4);
      font: var(--cortado-type-price-m);
      letter-spacing: var(--cortado-tracking-heading);
    }
  }

  [data-part='hire-purchase-figures'] > div {
    display: flex;
    justify-content: space-between;
    gap: var(--cortado-space-16);
    padding-block: var(--cortado-space-8);
    border-block-end: 1px solid var(--cortado-color-hairline);

    dd {
      flex: none;
    }

    &:last-child > * {
      color: inherit;
      font-weight: 600;
    }
  }

  [data-part='hire-purchase-notes'] {
    color: var(--cortado-color-text-muted);
    overflow-wrap: anywhere;

    strong {
      display: block;
      color: var(--cortado-color-text);
      font-weight: 600;
    }
  }
`;
