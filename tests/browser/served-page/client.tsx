import { hydrateRoot } from 'react-dom/client';
import { sanitizeRichText } from '../../../src/components/content/rich-text/sanitize-rich-text.js';
import { Page } from './Page.js';

const main = document.querySelector('main');

Object.assign(window, { sanitizeRichText });
hydrateRoot(main, <Page {...JSON.parse(decodeURIComponent(main.dataset.props))} />);
