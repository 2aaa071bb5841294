'use client';

import type { ComponentProps } from 'react';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { AspectRatioRoot } from './AspectRatio.styles.js';

export interface AspectRatioProps extends ComponentProps<'div'> {
  /** Width to height. */
  ratio?: '16/9' | '4/3' | '3/2' | '1/1';
}

/** Keeps the space for a picture, a video or a frame, which fills it. */
export function AspectRatio({ ratio = '16/9', ...rest }: AspectRatioProps) {
  assertOneOf('AspectRatio', 'ratio', ratio, ['16/9', '4/3', '3/2', '1/1']);

  return <AspectRatioRoot data-cortado="aspect-ratio" data-ratio={ratio} {...rest} />;
}
