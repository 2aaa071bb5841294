export { Icon, type IconProps } from './icon/Icon.js';
