import { styled } from 'styled-components';

export const ProductFlagsRoot = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: var(--cortado-space-4);
`;
