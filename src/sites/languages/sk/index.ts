import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { content } from './content.js';
import { general } from './general.js';
import { media } from './media.js';
import { purchase } from './purchase.js';

export const slovak: Language = {
  code: 'sk',
  weekdays: ['ne', 'po', 'ut', 'st', 'št', 'pi', 'so'],
  messages: { ...general, ...commerce, ...media, ...purchase, ...content },
};
