import { styled } from 'styled-components';
import { pictureRules } from './picture-rules.js';

export const ImageRoot = styled.span`
  position: relative;
  display: block;
  width: 100%;
  height: 100%;
  /* Applies only where the box around it has no height. */
  aspect-ratio: 1;
  overflow: hidden;
  border-radius: inherit;
  background: var(--cortado-color-packshot);
  isolation: isolate;

  ${pictureRules}

  &[data-fit='contain'] img[data-part='picture'] {
    object-fit: contain;
  }

  &[data-fit='cover'] img[data-part='picture'] {
    object-fit: cover;
  }
`;
