import type { Translations } from '../texts/translations.js';
import { definePage } from './page.js';

/** A page of text about the shop's own terms. Another backend has other terms, so it is absent there. */
export const defineHelpPage = <Texts extends { title: string; lead: string }>(
  path: string,
  translated: Translations<Texts>,
) =>
  definePage({
    path,
    texts: translated,
    load: ({ own, paths, texts }) =>
      own
        ? { title: texts.title, description: texts.lead, canonical: paths.home + path, data: null }
        : null,
  });
