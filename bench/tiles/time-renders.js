// Runs in a process of its own, without the TypeScript loader, and renders what it is asked to.
import { pathToFileURL } from 'node:url';

const [bundle, candidate] = process.argv.slice(2);
const { renderers } = await import(pathToFileURL(bundle).href);

process.on('message', (wantsHtml) => {
  const start = performance.now();
  const html = renderers[candidate]();
  // A string is joined lazily, and a server has to finish that before it can send it.
  Buffer.byteLength(html);

  process.send(wantsHtml ? html : performance.now() - start);
});
process.send('ready');
