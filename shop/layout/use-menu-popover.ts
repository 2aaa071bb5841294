import { useEffect, useRef } from 'react';

/** Closes a popover of links when the focus moves on, and before going back could restore it open. */
export function useMenuPopover<Popover extends HTMLElement>() {
  const ref = useRef<Popover>(null);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const close = () => ref.current?.togglePopover(false);

    function closeIfLeft({ target }: KeyboardEvent) {
      if (target instanceof Node && !ref.current?.contains(target)) close();
    }

    addEventListener('pagehide', close, { signal });
    addEventListener('keyup', (event) => event.key === 'Tab' && closeIfLeft(event), { signal });
    return () => listening.abort();
  }, []);

  return ref;
}
