export { Button, type ButtonProps } from './button/Button.js';
export { IconButton, type IconButtonProps } from './icon-button/IconButton.js';
export { Link, type LinkProps } from './link/Link.js';
