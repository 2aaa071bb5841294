import { useEffect, useRef } from 'react';

/** Keeps an element's height in a CSS variable on it, for rules that CSS alone cannot work out. */
export function useHeightVariable(name: `--${string}`) {
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;

    const observer = new ResizeObserver(() =>
      element.style.setProperty(name, `${element.offsetHeight}px`),
    );
    observer.observe(element);

    return () => observer.disconnect();
  }, [name]);

  return ref;
}
