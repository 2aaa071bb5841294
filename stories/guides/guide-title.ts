/** A guide's place in the sidebar, from the heading on its first line. */
export const guideTitle = (markdown: string) =>
  `Guides/${markdown.split('\n', 1).join().replace('# ', '').replace(/[`"/]/g, '').trim()}`;
