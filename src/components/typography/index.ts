export { Heading, type HeadingLevel, type HeadingProps } from './heading/Heading.js';
export { Text, type TextProps } from './text/Text.js';
