import type { ComponentMessages } from '../../messages.js';
import type { Language } from '../../site.js';
import { commerce } from './commerce.js';
import { general } from './general.js';
import { media } from './media.js';

/** The provider's default. It leaves out the product page's texts, which most bundles never need. */
export const germanForComponents: Language<ComponentMessages> = {
  code: 'de',
  weekdays: ['So.', 'Mo.', 'Di.', 'Mi.', 'Do.', 'Fr.', 'Sa.'],
  messages: { ...general, ...commerce, ...media },
};
