import { useEffect, useRef, type RefObject } from 'react';
import { useStableCallback } from '../../shared/use-stable-callback.js';

/** While open, shows the bubble beside the root and listens for everything that hides it. */
export function useBubble(
  rootRef: RefObject<HTMLElement | null>,
  isOpen: boolean,
  side: 'top' | 'bottom',
  onHide: () => void,
): RefObject<HTMLSpanElement | null> {
  const bubbleRef = useRef<HTMLSpanElement>(null);
  const hide = useStableCallback(onHide);

  useEffect(() => {
    const root = rootRef.current;
    const bubble = bubbleRef.current;
    if (!isOpen || !root || !bubble) return undefined;

    let isActive = true;
    let stopFollowing: (() => void) | undefined;

    bubble.showPopover?.();
    import('./follow-trigger.js').then(
      ({ followTrigger }) => {
        if (isActive) stopFollowing = followTrigger(root, bubble, side);
      },
      // Offline, the text still shows: in the middle of the screen, as any popover does.
      () => (bubble.dataset.side = 'none'),
    );

    const hideOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;

      // A dialog around the tooltip waits for the next Escape.
      event.preventDefault();
      hide();
    };
    const hideOnPressElsewhere = (event: Event) => event.composedPath().includes(root) || hide();

    document.addEventListener('keydown', hideOnEscape, true);
    document.addEventListener('pointerdown', hideOnPressElsewhere, true);
    window.addEventListener('resize', hide);
    window.addEventListener('orientationchange', hide);

    return () => {
      isActive = false;
      stopFollowing?.();
      bubble.hidePopover?.();
      delete bubble.dataset.side;
      document.removeEventListener('keydown', hideOnEscape, true);
      document.removeEventListener('pointerdown', hideOnPressElsewhere, true);
      window.removeEventListener('resize', hide);
      window.removeEventListener('orientationchange', hide);
    };
  }, [rootRef, isOpen, side, hide]);

  return bubbleRef;
}
