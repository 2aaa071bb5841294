export { Modal, type ModalProps } from './modal/Modal.js';
export { Tooltip, type TooltipProps } from './tooltip/Tooltip.js';
