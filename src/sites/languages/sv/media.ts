import type { MediaMessages } from '../../messages.js';

export const media: MediaMessages = {};
