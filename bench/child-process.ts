import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** A child's next message. It rejects if the child ends first, where `once` would wait for ever. */
export async function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  const ended = new AbortController();
  const abort = () => ended.abort(`${child.spawnargs.slice(1).join(' ')} has ended.`);
  child.once('exit', abort);
  if (!child.connected) abort();

  try {
    return (await once(child, 'message', { signal: ended.signal }))[0];
  } finally {
    child.off('exit', abort);
  }
}
