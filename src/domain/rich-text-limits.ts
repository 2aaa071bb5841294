/** Rich text past one of these is refused before it is parsed. */
export const richTextLimits = { characters: 100_000, elements: 2_000, depth: 100 } as const;

// No branch can fail once it has begun, so the scan stays linear on any input.
const COMMENT_OR_TAG =
  /<!--[^]*?(?:-->|$)|<(\/?)([a-z][^\s/>]*)(?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*/gi;

/** Elements that are empty, or that the next of their kind closes. */
const NEVER_NESTS =
  /^(area|base|br|col|dd|dt|embed|hr|img|input|li|link|meta|newline|option|p|source|td|th|tr|track|wbr)$/;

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

  return undefined;
}
