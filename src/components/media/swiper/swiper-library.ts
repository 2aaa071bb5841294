// The one module that names Swiper, so that a bundler makes it one chunk of only these parts.
export { Swiper } from 'swiper';
export { Zoom } from 'swiper/modules';
