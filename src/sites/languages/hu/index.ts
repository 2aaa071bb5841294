import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { content } from './content.js';
import { general } from './general.js';
import { media } from './media.js';
import { purchase } from './purchase.js';

export const hungarian: Language = {
  code: 'hu',
  weekdays: ['vasárnap', 'hétfő', 'kedd', 'szerda', 'csütörtök', 'péntek', 'szombat'],
  messages: { ...general, ...commerce, ...media, ...purchase, ...content },
};
