const RENAMED = new Map([
  ['bold', 'b'],
  ['underline', 'u'],
  ['italic', 'i'],
  ['em', 'i'],
  // Parsed and dropped as a style is, but without offending a content security policy.
  ['style', 'noframes'],
  // jsdom and browsers parse the inside of a select differently. That of a style goes unparsed.
  ['select', 'style'],
]);

const BLOCK =
  /^(address|article|aside|blockquote|caption|center|dd|details|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6]|header|hgroup|hr|legend|main|nav|pre|section|summary|table|tbody|tfoot|thead|tr)$/;

const SEPARATES_WORDS = /^(button|img|input|td|th)$/;

/**
 * Gives a catalogue's own tags their HTML names, and keeps the text of neighbouring blocks and
 * cells apart once their tags are gone. The result is not yet safe.
 */
export function renameTags(html: string): string {
  return html.replace(/<(\/?)([a-z][^\s/<>]*)/gi, (start, slash: string, tag: string) => {
    const name = tag.toLowerCase();

    // `</br>` would be a second line break.
    if (name === 'newline') return slash ? start : '<br';
    // The old end tag closes nothing any more, and only takes the rest of its own text along.
    if (BLOCK.test(name)) return slash ? `</p> ${start}` : ' <p';
    if (SEPARATES_WORDS.test(name)) return ` ${start}`;

    return `<${slash}${RENAMED.get(name) ?? tag}`;
  });
}
