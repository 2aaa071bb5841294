import { useImperativeHandle, useRef, type Ref, type RefObject } from 'react';

/** A ref for the component's own use that also feeds the one its caller passed. */
export function useMergedRef<Element extends HTMLElement>(
  forwardedRef: Ref<Element> | undefined,
): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  useImperativeHandle<Element | null, Element | null>(forwardedRef, () => ref.current);

  return ref;
}
