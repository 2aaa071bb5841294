'use client';

import {
  cloneElement,
  useId,
  useRef,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { useControllableValue } from '../../shared/use-controllable-value.js';
import { useMergedRef } from '../../shared/use-merged-ref.js';
import { TooltipRoot } from './Tooltip.styles.js';
import { useBubble } from './use-bubble.js';

export interface TooltipProps extends Omit<ComponentProps<'span'>, 'content' | 'children'> {
  /** A sentence or two, with no links or controls. */
  content: ReactNode;
  /** The trigger: one element that takes the focus, such as an `IconButton`. */
  children: ReactElement<{ 'aria-describedby'?: string }>;
  /** Where it shows when there is room. */
  side?: 'top' | 'bottom';
  /** Whether it shows, when you hold that. */
  open?: boolean;
  /** Shows at first. */
  defaultOpen?: boolean;
  /** Called when it asks to show or hide. */
  onOpenChange?: (open: boolean) => void;
}

/** A short explanation that shows on hover, focus, click, Enter or a tap. */
export function Tooltip({
  content,
  children,
  side = 'top',
  open,
  defaultOpen = false,
  onOpenChange,
  ref,
  ...rest
}: TooltipProps) {
  assertOneOf('Tooltip', 'side', side, ['top', 'bottom']);

  const id = useId();
  const rootRef = useMergedRef(ref);
  const [isOpen, setOpen] = useControllableValue(open, defaultOpen, onOpenChange);
  const bubbleRef = useBubble(rootRef, isOpen, side, () => setOpen(false));
  // A tap brings a focus before its click, so the click must know what the finger found.
  const tapBeganOpen = useRef(false);
  const describedBy = [children.props['aria-describedby'], id].join(' ').trim();

  return (
    <TooltipRoot
      data-cortado="tooltip"
      {...rest}
      ref={rootRef}
      onPointerEnter={(event) => {
        rest.onPointerEnter?.(event);
        if (event.pointerType !== 'touch') setOpen(true);
      }}
      onPointerLeave={(event) => {
        rest.onPointerLeave?.(event);
        const hasKeyboardFocus = event.currentTarget.querySelector(':focus-visible');
        if (event.pointerType !== 'touch' && !hasKeyboardFocus) setOpen(false);
      }}
      onPointerDown={(event) => {
        rest.onPointerDown?.(event);
        tapBeganOpen.current = event.pointerType === 'touch' && isOpen;
      }}
      onClick={(event) => {
        rest.onClick?.(event);
        setOpen(!tapBeganOpen.current);
        tapBeganOpen.current = false;
      }}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event);
        if (event.key === 'Enter') setOpen(true);
      }}
      onFocus={(event) => {
        rest.onFocus?.(event);
        setOpen(true);
      }}
      onBlur={(event) => {
        rest.onBlur?.(event);
        setOpen(false);
      }}
    >
      {cloneElement(children, { 'aria-describedby': describedBy })}
      <span
        ref={bubbleRef}
        id={id}
        data-part="tooltip-bubble"
        role="tooltip"
        popover="manual"
        hidden={!isOpen}
      >
        {content}
      </span>
    </TooltipRoot>
  );
}
