import { EventEmitter, once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** What the browser gets in place of the shop's answer. A held answer comes late, or never. */
const FAULTS = {
  holds() {},
  'answers 500': (response) =>
    response.writeHead(500, { 'Content-Type': 'application/json' }).end('{"error":"BROKEN"}'),
  'answers HTML': (response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html>Sign in to Wi-Fi'),
  'drops the connection': (response) => response.destroy(),
};

/**
 * Stands before a shop on loopback and spoils the answers to one call. Unless told otherwise
 * the shop gets the request, which is the worst case: a write has happened, unknown to the page.
 */
export async function startFaultyProxy(shopAddress: string) {
  const { hostname, port } = new URL(shopAddress);
  const events = new EventEmitter();
  let broken;

  const server = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const fault = broken?.call.test(`${method} ${path}`) && broken.fault;

    if (fault && !broken.reachesShop) {
      FAULTS[fault](response);
      return void events.emit('spoiled');
    }

    const upstream = forward({ hostname, port, method, path, headers }, async (answer) => {
      const body = await buffer(answer);
      const deliver = () => void response.writeHead(answer.statusCode, answer.headers).end(body);
      if (!fault) return deliver();

      FAULTS[fault](response);
      events.emit('spoiled', deliver);
    });
    request.pipe(upstream).on('error', () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `http://127.0.0.1:${server.address().port}`,

    /** Resolves once such a call has been spoiled, to a function that delivers a held answer. */
    async spoil(call: RegExp, fault: keyof typeof FAULTS, reachesShop = true) {
      broken = { call, fault, reachesShop };
      const [deliver] = await once(events, 'spoiled');

      return deliver;
    },

    mend: () => void (broken = undefined),
    stop: () => server.close().closeAllConnections(),
  };
}
