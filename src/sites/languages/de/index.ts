import type { Language } from '../../site.js';
import { germanForComponents } from './components.js';
import { content } from './content.js';
import { purchase } from './purchase.js';

export const german: Language = {
  ...germanForComponents,
  messages: { ...germanForComponents.messages, ...purchase, ...content },
};
