import { mergeTranslations } from '../../texts/translations.js';
import { lineTexts } from './line-texts.js';
import { summaryTexts } from './summary-texts.js';

export const texts = mergeTranslations(lineTexts, summaryTexts);

export type CartTexts = (typeof texts)['en'];
