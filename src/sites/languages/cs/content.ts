import type { ContentMessages } from '../../messages.js';

export const content: ContentMessages = {};
