import { renderToString } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';
import { Page } from './Page.js';

export { sanitizeRichText } from '../../../src/components/content/rich-text/sanitize-rich-text.js';

export function render(props) {
  const sheet = new ServerStyleSheet();
  const html = renderToString(sheet.collectStyles(<Page {...props} />));

  return `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    ${sheet.getStyleTags()}
    <main data-props="${encodeURIComponent(JSON.stringify(props))}">${html}</main>
    <script type="module" src="/client.js"></script>`;
}
