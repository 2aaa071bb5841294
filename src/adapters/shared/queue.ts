/** Settles as the promise does, or rejects with the signal's reason as soon as that is aborted. */
export function abortable<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return promise;

  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);

    if (signal.aborted) abort();
    else signal.addEventListener('abort', abort, { once: true });

    void promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export type Queue = <Value>(task: () => Promise<Value>, signal?: AbortSignal) => Promise<Value>;

/** Runs tasks one after another. One that is aborted while it waits never starts. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();

  return (task, signal) => {
    const result = last.then(() => {
      signal?.throwIfAborted();
      return task();
    });
    last = result.catch(() => undefined);

    return abortable(result, signal);
  };
}
