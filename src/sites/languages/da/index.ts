import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { content } from './content.js';
import { general } from './general.js';
import { media } from './media.js';
import { purchase } from './purchase.js';

export const danish: Language = {
  code: 'da',
  weekdays: ['søn.', 'man.', 'tirs.', 'ons.', 'tors.', 'fre.', 'lør.'],
  messages: { ...general, ...commerce, ...media, ...purchase, ...content },
};
