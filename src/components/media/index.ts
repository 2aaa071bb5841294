export { AspectRatio, type AspectRatioProps } from './aspect-ratio/AspectRatio.js';
export { Image, type ImageProps } from './image/Image.js';
export { Gallery, type GalleryProps } from './gallery/Gallery.js';
export { Slider, type SliderProps } from './slider/Slider.js';
export type { ByBreakpoint } from './slider/slider-layout.js';
