import { createPurifier } from '#purifier';
import type { DOMPurify } from 'dompurify';
import { safeUrl } from '../../../domain/urls.js';
import { withBoundedCache } from './bounded-cache.js';
import { renameTags } from './rename-tags.js';

const CACHED_CHARACTERS = 2_000_000;

/** Left by a dropped tag that had no neighbour to keep apart. */
const SPACE_AT_BLOCK_EDGE = /(?<=<(?:p|li)>) +|(?<! ) +(?=<\/(?:p|li)>)/g;

let purifier: DOMPurify | undefined;

function restrictLink(element: Element) {
  const href = element.nodeName === 'A' ? safeUrl(element.getAttribute('href') ?? '') : undefined;

  if (!href) {
    element.removeAttribute('href');
    element.removeAttribute('target');
    return;
  }

  // Some browsers escape angle brackets in an attribute, and jsdom does not.
  element.setAttribute('href', href.replace(/[<>]/g, encodeURIComponent));

  if (!['', '_self', '_parent', '_top'].includes(element.getAttribute('target') ?? '')) {
    element.setAttribute('target', '_blank');
    element.setAttribute('rel', 'noopener');
  }
}

function configuredPurifier(): DOMPurify {
  const created = createPurifier();

  created.setConfig({
    ALLOWED_TAGS: ['p', 'strong', 'b', 'ul', 'ol', 'li', 'a', 'i', 'br', 'u', 'sub', 'sup'],
    ALLOWED_ATTR: ['href', 'target'],
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
    FORCE_BODY: true,
  });
  created.addHook('afterSanitizeAttributes', restrictLink);

  // In the server's HTML, an item outside a list would close an item of the page around it.
  created.addHook('uponSanitizeElement', (node, { tagName, allowedTags }) => {
    if (tagName !== 'li') return;

    allowedTags.li = ['UL', 'OL'].includes(node.parentNode?.nodeName ?? '');
    if (allowedTags.li || !node.ownerDocument) return;

    node.insertBefore(node.ownerDocument.createTextNode(' '), node.firstChild);
    node.appendChild(node.ownerDocument.createTextNode(' '));
  });

  return created;
}

function sanitize(html: string): string {
  purifier ??= configuredPurifier();

  return purifier
    .sanitize(renameTags(html))
    .replace(/<p>(?:\s|&nbsp;|<br>)*<\/p>/g, ' ')
    .replace(SPACE_AT_BLOCK_EDGE, '')
    .trim();
}

/** Markup with only the allowed tags and addresses, the same on the server and in the browser. */
export const sanitizeRichText = /* @__PURE__ */ withBoundedCache(sanitize, CACHED_CHARACTERS);
