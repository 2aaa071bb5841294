import { styled } from 'styled-components';

export const VatNoteRoot = styled.span`
  color: var(--cortado-color-text-muted);
  font: var(--cortado-type-small);

  [data-cortado='price'] & {
    font: inherit;
  }
`;
