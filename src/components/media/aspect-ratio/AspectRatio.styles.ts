import { styled } from 'styled-components';

export const AspectRatioRoot = styled.div`
  position: relative;
  aspect-ratio: 16 / 9;
  overflow: hidden;

  &[data-ratio='4/3'] {
    aspect-ratio: 4 / 3;
  }

  &[data-ratio='3/2'] {
    aspect-ratio: 3 / 2;
  }

  &[data-ratio='1/1'] {
    aspect-ratio: 1;
  }

  > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`;
