import type { ComponentProps } from 'react';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { SkeletonRoot } from './Skeleton.styles.js';

export interface SkeletonProps extends ComponentProps<'span'> {
  /** A line of the surrounding text, a box, or a pill or circle. */
  shape?: 'text' | 'box' | 'round';
  /** In px, or any CSS length. Defaults to the container's. */
  width?: number | string;
  /** In px, or any CSS length. */
  height?: number | string;
  /** Sets the height by the width, such as `4 / 5` for a tile's picture. */
  aspectRatio?: string;
}

/** Holds the place of content that is loading. Screen readers skip it. */
export function Skeleton({
  width,
  height,
  aspectRatio,
  style,
  shape = (height ?? aspectRatio ?? style?.height ?? style?.aspectRatio) ? 'box' : 'text',
  ...rest
}: SkeletonProps) {
  assertOneOf('Skeleton', 'shape', shape, ['text', 'box', 'round']);

  return (
    <SkeletonRoot
      data-cortado="skeleton"
      data-shape={shape}
      aria-hidden
      style={{ width, height, aspectRatio, ...style }}
      {...rest}
    />
  );
}
