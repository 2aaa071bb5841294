import { Markdown } from '@storybook/addon-docs/blocks';
import { toId } from 'storybook/internal/csf';
import { guideTitle } from './guide-title.js';

const DOCS = '../../docs/';

const guides = import.meta.glob<string>('../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const pictures = import.meta.glob<string>('../../docs/**/*.{png,webp,jpg,svg}', {
  query: '?url',
  import: 'default',
  eager: true,
});

const RELATIVE_LINK = /(!?\[([^\]]*)\])\((?!#|\w+:)(?:\.\/)?([^)#]+)(#[^)]*)?\)/g;

/** Points a link between files at the Storybook's page for that file; source files have none. */
function relink(_link: string, label: string, text: string, path: string, hash = '') {
  const guide = guides[DOCS + path];
  const picture = pictures[DOCS + path];

  if (guide) return `${label}(./?path=/docs/${toId(guideTitle(guide), 'docs')}${hash})`;
  if (picture) return `${label}(${picture})`;
  return text;
}

/** Shows a file of docs/. */
export function Guide({ file }: { file: string }) {
  return <Markdown>{(guides[DOCS + file] ?? '').replace(RELATIVE_LINK, relink)}</Markdown>;
}
