import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { content } from './content.js';
import { general } from './general.js';
import { media } from './media.js';
import { purchase } from './purchase.js';

export const turkish: Language = {
  code: 'tr',
  weekdays: ['Paz', 'Pzt', 'Sal', 'Çar', 'Per', 'Cum', 'Cmt'],
  messages: { ...general, ...commerce, ...media, ...purchase, ...content },
};
