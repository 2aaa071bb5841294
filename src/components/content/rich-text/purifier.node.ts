import { createRequire } from 'node:module';
import createDOMPurify, { type DOMPurify } from 'dompurify';
import type * as jsdom from 'jsdom';

/** jsdom takes a second to load, so only a server that meets rich text pays for it. */
export function createPurifier(): DOMPurify {
  const require = createRequire(import.meta.url);
  const { JSDOM }: typeof jsdom = require('jsdom');

  return createDOMPurify(new JSDOM().window);
}
