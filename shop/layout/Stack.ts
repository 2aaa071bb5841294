import { styled } from 'styled-components';

/** Fields, notes and buttons one under another. */
export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--cortado-space-24);
  overflow-wrap: anywhere;

  [data-part='stack-row'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--cortado-space-12);
  }

  > [data-part='stack-divided'] {
    padding-block-start: var(--cortado-space-24);
    border-block-start: 1px solid var(--cortado-color-hairline);
  }
`;
