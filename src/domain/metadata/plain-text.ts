// No branch can fail once it has begun, so the scan stays linear on any input.
const MARKUP = /<!--[^]*?(?:-->|$)|<(script|style)\b[^]*?(?:<\/\1>|$)|<\/?([a-z]\w*)[^>]*>?/gi;
const INLINE_TAG = /^(a|b|bold|em|i|italic|span|strong|su[bp]|u|underline)$/i;

const CHARACTERS = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    rsquo: '’',
    ndash: '–',
    szlig: 'ß',
    euro: '€',
    deg: '°',
    shy: '',
    uml: '\u0308',
    acute: '\u0301',
    grave: '\u0300',
    circ: '\u0302',
    caron: '\u030c',
    cedil: '\u0327',
  }),
);

/** `auml` is an `a` with the accent `uml`. A name that is not known becomes a space. */
function character(name: string): string {
  const codePoint = name.startsWith('#') && Number(`0${name.slice(1)}`);
  if (codePoint && codePoint <= 0x10ffff) return String.fromCodePoint(codePoint);

  const accent = CHARACTERS.get(name.slice(1));
  return CHARACTERS.get(name) ?? (accent ? (name.charAt(0) + accent).normalize() : ' ');
}

/** The words of rich text. The result is text, and must be escaped like any other. */
export const plainText = (html: string) =>
  html
    .replace(MARKUP, (_markup, _hidden, tag = '') => (INLINE_TAG.test(tag) ? '' : ' '))
    .replace(/&(#?\w{2,8});/g, (_entity, name: string) => character(name));

/** One line of at most `length` characters, cut between words. */
export function excerpt(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;

  return `${line.slice(0, length).replace(/[,.;:]? \S*$|.$/u, '')}…`;
}
