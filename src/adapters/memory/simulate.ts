import { abortable } from '../shared/queue.js';
import type { CallOptions } from '../shop-adapter.js';
import type { CallName, MemoryAdapterOptions } from './options.js';

export type Simulate = <Value>(
  name: CallName,
  options: CallOptions | undefined,
  answer: () => Value,
) => Promise<Value>;

function wait(milliseconds: number, signal?: AbortSignal) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const elapsed = new Promise<void>((resolve) => {
    if (milliseconds !== Infinity) timer = setTimeout(resolve, milliseconds);
  });

  return abortable(elapsed, signal).finally(() => clearTimeout(timer));
}

/** Answers as a network would: late, perhaps not at all, and with a copy. */
export function createSimulation({ latency = 0, failures }: MemoryAdapterOptions): Simulate {
  const attempts = new Map<CallName, number>();

  return async (name, { signal } = {}, answer) => {
    const delay = typeof latency === 'number' ? latency : (latency[name] ?? 0);
    if (delay > 0) await wait(delay, signal);
    signal?.throwIfAborted();

    const attempt = (attempts.get(name) ?? 0) + 1;
    const failure = failures?.[name];
    attempts.set(name, attempt);
    if (failure === true || attempt <= Number(failure))
      throw new Error(`Cortado: ${name} failed, as the memory adapter's "failures" option asks.`);

    return structuredClone(answer());
  };
}
