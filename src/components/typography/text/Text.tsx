import type { ComponentProps } from 'react';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { TextRoot } from './Text.styles.js';

export interface TextProps extends ComponentProps<'p'> {
  /** The element to render. */
  as?:
    | 'p'
    | 'span'
    | 'div'
    | 'strong'
    | 'small'
    | 'li'
    | 'dt'
    | 'dd'
    | 'figcaption'
    | 'h2'
    | 'h3'
    | 'h4';
  /** 18, 16, 14 or 12 px. An `eyebrow` is the upper-case line above a heading. */
  size?: 'lead' | 'body' | 'small' | 'caption' | 'eyebrow';
  /** Takes the quieter text colour. */
  muted?: boolean;
}

/** Running text in one of the sans-serif sizes. */
export function Text({ size = 'body', muted = false, ...rest }: TextProps) {
  assertOneOf('Text', 'size', size, ['lead', 'body', 'small', 'caption', 'eyebrow']);

  return (
    <TextRoot data-cortado="text" data-size={size} data-muted={muted || undefined} {...rest} />
  );
}
