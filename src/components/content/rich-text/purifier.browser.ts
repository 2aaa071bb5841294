import createDOMPurify, { type DOMPurify } from 'dompurify';

/** An instance of our own, so that our hooks never reach the host's DOMPurify. */
export const createPurifier = (): DOMPurify => createDOMPurify(window);
