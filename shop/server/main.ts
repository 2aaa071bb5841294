import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { openVendureBackend } from '../vendure/backend.js';
import { createApp, type BuiltFiles } from './app.js';
import { openDatabaseBackend } from './database-backend.js';
import type { ShopOptions } from './settings.js';
import { storefronts } from './storefronts.js';

/** How long requests under way may take to finish once the shop is told to stop. */
const GRACE_MS = 3000;

export interface RunningShop {
  address: string;
  close(): Promise<void>;
}

async function listen(server: Server, { host, port }: ShopOptions): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is taken. Stop what uses it, or choose another with --port.`
        : `The shop cannot listen on ${host}, port ${port}: ${error.message}`,
    );
  });

  const bound = server.address();
  const boundPort = typeof bound === 'object' && bound ? bound.port : port;
  return `http://${host.includes(':') ? `[${host}]` : host}:${boundPort}`;
}

function checkChatSite({ chat }: ShopOptions) {
  const siteIds = new Set(storefronts.map(({ site }) => site.id));

  if (chat && !siteIds.has(chat.site)) {
    throw new Error(`--chat-site must be one of ${[...siteIds].join(', ')}, not "${chat.site}".`);
  }
}

export async function startShop(options: ShopOptions, built: BuiltFiles): Promise<RunningShop> {
  const { vendureUrl, catalogueFile, origin, checkoutUrl, chat } = options;
  const settings = { origin, checkoutUrl, chat, isSample: !vendureUrl && !catalogueFile };
  checkChatSite(options);

  // The port comes first: a second start must not replace the catalogue under a running shop.
  const server = createServer();
  const address = await listen(server, options);

  const opening = vendureUrl ? openVendureBackend(vendureUrl) : openDatabaseBackend(options);
  const ready = opening.then((backend) => createApp(backend, settings, built));
  const answer = getRequestListener(async (request, env) => (await ready).fetch(request, env));

  server.on('request', (request, response) => void answer(request, response));
  await ready;

  return {
    address,
    async close() {
      setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
      await once(server.close(), 'close');
      await (await opening).close();
    },
  };
}
