import { styled } from 'styled-components';

export const FinderRoot = styled.main`
  box-sizing: border-box;
  min-height: 100dvh;
  /* Room for focus rings, which the frame would cut off. */
  padding: var(--cortado-space-4);
  background: var(--cortado-color-surface-raised);

  h1,
  h2 {
    margin: 0;
    font: var(--cortado-type-body);
    font-weight: 600;
  }

  [data-part='finder-search'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--cortado-space-12);
  }

  [data-part='finder-stores'] {
    margin: 0;
    padding: 0;
    list-style: none;

    > li {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: var(--cortado-space-12);
      padding-block: var(--cortado-space-16);
      border-block-start: 1px solid var(--cortado-color-hairline);

      /* On a phone the buttons go under every address, not only under the long ones. */
      > :first-child {
        flex: 1 1 18rem;
      }
    }
  }

  [data-part='finder-stock'] {
    display: flex;
    align-items: center;
    gap: var(--cortado-space-4);
    color: var(--cortado-color-text-muted);

    &[data-in-stock] {
      color: var(--cortado-color-success);
    }
  }
`;
