'use client';

import { ArrowUp } from 'lucide';
import { useEffect, useState, type ComponentProps } from 'react';
import { useMessages } from '../../provider/site-context.js';
import { BackToTopRoot } from './BackToTop.styles.js';

const THRESHOLD_IN_SCREENS = 1.2;

export interface BackToTopProps extends Omit<ComponentProps<'button'>, 'children'> {
  /** Its place among the page's other fixed parts. */
  zIndex?: number;
}

function returnToTop() {
  // The next Tab starts at the top too, and not after this button.
  const { body } = document;
  body.tabIndex = -1;
  body.focus({ preventScroll: true });
  body.removeAttribute('tabindex');

  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  window.scrollTo({ top: 0, behavior: isCalm ? 'instant' : 'smooth' });
}

/** A floating button that shows while the shopper scrolls up, far down a page. */
export function BackToTop({ zIndex = 1000, style, onClick, ...rest }: BackToTopProps) {
  const messages = useMessages();
  const [isShown, setShown] = useState(false);

  useEffect(() => {
    let lastPosition = window.scrollY;

    function handleScroll() {
      const position = window.scrollY;
      if (position === lastPosition) return;

      setShown(position < lastPosition && position > window.innerHeight * THRESHOLD_IN_SCREENS);
      lastPosition = position;
    }

    window.addEventListener('scroll', handleScroll, { passive: true });

    return () => window.removeEventListener('scroll', handleScroll);
  }, []);

  return (
    <BackToTopRoot
      data-cortado="back-to-top"
      icon={ArrowUp}
      label={messages.backToTop.label}
      variant="background"
      hidden={!isShown}
      style={{ zIndex, ...style }}
      {...rest}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) returnToTop();
      }}
    />
  );
}
