import { styled } from 'styled-components';

export const SkeletonRoot = styled.span`
  display: block;
  max-width: 100%;
  border: 1px solid transparent;
  border-radius: var(--cortado-radius-field);
  background: var(--cortado-color-stage);

  &:where([data-shape='text']) {
    height: 1lh;
    border-radius: var(--cortado-radius-flag);
    scale: 1 0.7;
  }

  &:where([data-shape='round']) {
    border-radius: var(--cortado-radius-round);
  }

  @media (prefers-reduced-motion: no-preference) {
    animation: cortado-pulse 900ms ease-in-out infinite alternate;
  }

  @keyframes cortado-pulse {
    to {
      opacity: 0.5;
    }
  }
`;
