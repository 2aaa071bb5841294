import type { MouseEvent } from 'react';
import { safeUrl } from '../../../domain/urls.js';
import { isPlainClick } from '../../shared/is-plain-click.js';
import type { BeforeForward, TileTarget } from './tile-props.js';

interface Forward {
  url: string | undefined;
  target: TileTarget;
  hook: BeforeForward | undefined;
  navigate: (url: string) => void;
}

/** Holds a link back until its hook is done. A hook that fails does not keep the shopper here. */
export function forwardAfterHook(event: MouseEvent, { url, target, hook, navigate }: Forward) {
  const address = safeUrl(url);
  if (!hook || address === undefined) return;

  const result = hook(address, target);

  if (result === false) {
    event.preventDefault();
  } else if (result instanceof Promise && isPlainClick(event)) {
    event.preventDefault();
    void result
      .catch((error: unknown) => console.error(error))
      .then((answer) => answer === false || navigate(address));
  }
}
