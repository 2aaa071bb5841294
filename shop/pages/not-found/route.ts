import { definePage } from '../../server/page.js';
import { texts } from './texts.js';

export const route = definePage({
  path: '/*',
  texts,
  load: (request) => ({ title: request.texts.title, data: null }),
});
