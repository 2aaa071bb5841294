import { inEnglishStyle } from '../../../domain/money/money-formats.js';
import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { content } from './content.js';
import { general } from './general.js';
import { media } from './media.js';
import { purchase } from './purchase.js';

export const english: Language = {
  code: 'en',
  weekdays: ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'],
  adaptMoneyFormat: inEnglishStyle,
  messages: { ...general, ...commerce, ...media, ...purchase, ...content },
};
