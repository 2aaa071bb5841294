/** Rich text past one of these is refused before it is parsed. */
export const richTextLimits = { characters: 100_000, elements: 2_000, depth: 100 } as const;

// No branch can fail once it has begun, so the scan stays linear on any input.
const COMMENT_OR_TAG =
  /<!--[^]*?(?:-->|$)|<(\/?)([a-z][^\s/>]*)(?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*/gi;

/** Elements that are empty, or that the next of their kind closes. */
const NEVER_NESTS =
  /^(area|base|br|col|dd|dt|embed|hr|img|input|li|link|meta|newline|option|p|source|td|th|tr|track|wbr)$/;

/** Left open, these are opened again by the parser in every later paragraph. */
const FORMATTING = /^(b|big|bold|code|em|font|i|italic|nobr|s|small|strike|strong|tt|u|underline)$/;

/** The parser remembers no more than this many of one tag with the same attributes. */
const MAX_ALIKE = 3;
const MAX_REOPENED = 10_000;

/** Whether a few kilobytes would grow into more elements than a server can build in good time. */
function multiplies(html: string): boolean {
  const unclosed: { name: string; source: string }[] = [];
  let reopened = 0;

  for (const [source, slash, tag] of html.matchAll(COMMENT_OR_TAG)) {
    const name = tag?.toLowerCase() ?? '';

    if (!FORMATTING.test(name)) {
      if (tag && !slash) reopened += unclosed.length;
    } else if (slash) {
      const position = unclosed.findLastIndex((entry) => entry.name === name);
      if (position >= 0) unclosed.splice(position, 1);
    } else if (unclosed.filter((entry) => entry.source === source).length < MAX_ALIKE) {
      unclosed.push({ name, source });
    }

    if (reopened > MAX_REOPENED) return true;
  }

  return false;
}

/** Says which limit the markup is past; undefined when it is within all of them. */
export function richTextProblem(html: string): string | undefined {
  const { characters, elements, depth } = richTextLimits;
  if (html.length > characters) return `is longer than ${characters} characters`;

  const open: string[] = [];
  let count = 0;

  for (const [, slash, tag] of html.matchAll(COMMENT_OR_TAG)) {
    const name = tag?.toLowerCase();
    if (name === undefined) continue;

    if (slash) {
      if (open.includes(name)) open.length = open.lastIndexOf(name);
    } else if (++count > elements) {
      return `has more than ${elements} elements`;
    } else if (!NEVER_NESTS.test(name) && open.push(name) > depth) {
      return `is nested more than ${depth} levels deep`;
    }
  }

  return multiplies(html) ? 'leaves too many formatting tags open' : undefined;
}
