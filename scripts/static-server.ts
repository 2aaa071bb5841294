import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

export interface StaticServer {
  /** Ends in a slash. */
  url: string;
  close: () => void;
}

async function listen(app: Hono, prefix = ''): Promise<StaticServer> {
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;

  return { url: `http://127.0.0.1:${port}${prefix}/`, close: () => void server.close() };
}

/** Serves a folder on a free port of this machine. */
export function serveFolder(root: string, prefix = ''): Promise<StaticServer> {
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(prefix.length) });

  return listen(new Hono().use(`${prefix}/*`, files), prefix);
}

/** Answers every request with the same JSON. */
export const serveJson = (value: object) => listen(new Hono().get('*', (c) => c.json(value)));

/** The Storybook at `STORYBOOK_URL`, or else the built one, under the path that the shop gives it. */
export async function openStorybook(): Promise<StaticServer> {
  const { STORYBOOK_URL } = process.env;
  if (STORYBOOK_URL) return { url: STORYBOOK_URL.replace(/\/?$/, '/'), close: () => {} };

  if (!existsSync('storybook-static/index.json')) {
    throw new Error('No Storybook is built. Run `npm run build:storybook`, or set STORYBOOK_URL.');
  }

  return serveFolder('storybook-static', '/storybook');
}
