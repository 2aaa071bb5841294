import { styled } from 'styled-components';
import { IconButton } from '../../actions/icon-button/IconButton.js';

export const BackToTopRoot = styled(IconButton)`
  position: fixed;
  inset-inline-end: var(--cortado-space-20);
  bottom: calc(var(--cortado-space-20) + env(safe-area-inset-bottom));
  border-color: var(--cortado-color-hairline);

  @media print {
    display: none;
  }
`;
