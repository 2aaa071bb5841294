import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { content } from './content.js';
import { general } from './general.js';
import { media } from './media.js';
import { purchase } from './purchase.js';

export const czech: Language = {
  code: 'cs',
  weekdays: ['ne', 'po', 'út', 'st', 'čt', 'pá', 'so'],
  messages: { ...general, ...commerce, ...media, ...purchase, ...content },
};
