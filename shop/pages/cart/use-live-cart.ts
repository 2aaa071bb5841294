import { useEffect, useRef, useState } from 'react';
import { useLivePage } from '../../client/use-live-page.js';
import { usePaths } from '../../layout/page-context.js';
import { textField, type PageProps } from '../../server/page.js';
import type { CartFeedback, route } from './route.js';

/** The cart page's props, kept current as its forms are sent in the background. */
export function useLiveCart(loaded: PageProps<typeof route>) {
  const { cart: cartPath } = usePaths();
  const { props, request } = useLivePage(loaded);
  const [failure, setFailure] = useState<CartFeedback>();
  const [changeCount, setChangeCount] = useState(0);
  const rootRef = useRef<HTMLDivElement>(null);

  async function send(form: FormData): Promise<boolean> {
    const answer = await request(cartPath, form);
    const sent = { intent: textField(form, 'intent'), tcm: textField(form, 'tcm'), typed: '' };
    const isChanged = answer !== undefined && !answer.feedback;

    setFailure(answer ? undefined : { ...sent, problem: props.data.failureText });
    if (isChanged) setChangeCount((count) => count + 1);
    // A change may have been made although its answer was lost.
    if (!answer) void request(cartPath);

    document.dispatchEvent(new Event('cartTriggerUpdate', { bubbles: true }));
    return isChanged;
  }

  // A removed line takes its button, and with it the focus.
  useEffect(() => {
    if (changeCount > 0 && document.activeElement === document.body) {
      rootRef.current?.focus({ preventScroll: true });
    }
  }, [changeCount]);

  // Going back restores the page as it was left, or from the browser's cache.
  useEffect(() => {
    const refresh = ({ persisted }: PageTransitionEvent) => persisted && void request(cartPath);
    const [arrival] = performance.getEntriesByType('navigation');
    if (arrival && 'type' in arrival && arrival.type === 'back_forward') void request(cartPath);

    addEventListener('pageshow', refresh);
    return () => removeEventListener('pageshow', refresh);
  }, [request, cartPath]);

  return {
    ...props,
    feedback: failure ?? props.feedback,
    isChanged: changeCount > 0,
    send,
    rootRef,
  };
}
