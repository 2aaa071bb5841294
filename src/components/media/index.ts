export { AspectRatio, type AspectRatioProps } from './aspect-ratio/AspectRatio.js';
export { Image, type ImageProps } from './image/Image.js';
