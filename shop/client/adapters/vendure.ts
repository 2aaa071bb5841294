export { createBrowserAdapter as createAdapter } from '../../vendure/browser-adapter.js';
