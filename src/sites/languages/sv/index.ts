import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { content } from './content.js';
import { general } from './general.js';
import { media } from './media.js';
import { purchase } from './purchase.js';

export const swedish: Language = {
  code: 'sv',
  weekdays: ['sön', 'mån', 'tis', 'ons', 'tors', 'fre', 'lör'],
  messages: { ...general, ...commerce, ...media, ...purchase, ...content },
};
