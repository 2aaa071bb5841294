import type { ComponentProps } from 'react';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { HeadingRoot } from './Heading.styles.js';

export type HeadingLevel = 1 | 2 | 3 | 4 | 5 | 6;

export interface HeadingProps extends ComponentProps<'h2'> {
  /** Its rank in the page's outline. */
  level?: HeadingLevel;
  /** Its look. By default level 1 is a `title`, 2 a `section`, and the others `panel`. */
  size?: 'display' | 'title' | 'section' | 'panel';
}

const sizeOf = (level: HeadingLevel) => (level > 2 ? 'panel' : level > 1 ? 'section' : 'title');

/** A serif heading whose rank and size are chosen apart. */
export function Heading({ level = 2, size = sizeOf(level), ...rest }: HeadingProps) {
  assertOneOf('Heading', 'level', level, [1, 2, 3, 4, 5, 6]);
  assertOneOf('Heading', 'size', size, ['display', 'title', 'section', 'panel']);

  return <HeadingRoot as={`h${level}`} data-cortado="heading" data-size={size} {...rest} />;
}
