import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';

/** Fetches a page compressed, as a browser would. It is not unpacked, to leave the shop the CPU. */
export async function requestPage(url: string): Promise<void> {
  const request = get(url, { headers: { 'Accept-Encoding': 'gzip' } });
  const response: IncomingMessage = (await once(request, 'response'))[0];
  await once(response.resume(), 'end');

  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`);
}
