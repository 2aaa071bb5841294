const loads = new Map<string, Promise<void>>();

/** Runs a script once in the document's life. One that failed can be tried again. */
export function loadScript(url: string, nonce: string | undefined): Promise<void> {
  const load =
    loads.get(url) ??
    new Promise<void>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: url });
      if (nonce) script.nonce = nonce;

      script.addEventListener('load', () => resolve());
      script.addEventListener('error', () => {
        loads.delete(url);
        script.remove();
        reject(new Error(`Cortado: the script ${url} did not load.`));
      });
      document.head.append(script);
    });

  loads.set(url, load);
  return load;
}
