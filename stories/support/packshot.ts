import { styled } from 'styled-components';
import { Row } from './layout.js';

/** The ground of a product picture, for what usually lies on one. */
export const Packshot = styled(Row)`
  gap: var(--cortado-space-8);
  width: fit-content;
  padding: var(--cortado-space-16);
  border-radius: var(--cortado-radius-field);
  background: var(--cortado-color-packshot);
`;
