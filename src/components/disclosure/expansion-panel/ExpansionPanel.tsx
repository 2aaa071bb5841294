'use client';

import { Plus } from 'lucide';
import {
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useReducer,
  useRef,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { Icon } from '../../content/icon/Icon.js';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { useControllableValue } from '../../shared/use-controllable-value.js';
import { useEarlyInput } from '../../shared/use-early-input.js';
import { useMergedRef } from '../../shared/use-merged-ref.js';
import { useStableCallback } from '../../shared/use-stable-callback.js';
import type { HeadingLevel } from '../../typography/heading/Heading.js';
import { ExpansionPanelRoot } from './ExpansionPanel.styles.js';
import { PanelGroupContext } from './group-context.js';

export interface ExpansionPanelProps extends Omit<ComponentProps<'details'>, 'title'> {
  /** The heading that opens and closes it. */
  title: ReactNode;
  /** A quiet note after the title, such as a count. */
  aside?: ReactNode;
  /** Names the panel in its group's `value`. */
  value?: string;
  /** Whether it is open, when you hold that. In a group, use the group's `value`. */
  open?: boolean;
  /** Starts open. In a group, use the group's `defaultValue`. */
  defaultOpen?: boolean;
  /** Called when this panel is opened or closed. */
  onOpenChange?: (open: boolean) => void;
  /** Collapses it and keeps it shut. */
  disabled?: boolean;
  /** Keeps it open, whatever else opens in its group. */
  locked?: boolean;
  /** The title's rank in the page's outline. */
  headingLevel?: HeadingLevel;
}

/** A section that folds away. Its content is always in the HTML, where the browser's search finds it. */
export function ExpansionPanel({
  title,
  aside,
  value,
  open,
  defaultOpen = false,
  onOpenChange,
  disabled = false,
  locked = false,
  headingLevel = 3,
  onToggle,
  children,
  ref,
  ...rest
}: ExpansionPanelProps) {
  assertOneOf('ExpansionPanel', 'headingLevel', headingLevel, [1, 2, 3, 4, 5, 6]);

  const id = useId();
  const group = useContext(PanelGroupContext);
  const detailsRef = useMergedRef(ref);
  const [wantsOpen, setOpen] = useControllableValue(
    group ? group.openValues.includes(value ?? id) : open,
    defaultOpen,
    (next) => {
      group?.setPanelOpen(value ?? id, next);
      onOpenChange?.(next);
    },
  );
  const isFixed = disabled || locked;
  const isOpen = !disabled && (locked || wantsOpen);

  const collapse = useStableCallback(() => setOpen(false));
  useEffect(() => {
    if (disabled) collapse();
  }, [disabled, collapse]);

  // The browser toggles the element itself before hydration, for a search and for an anchor. That
  // counts as a request, and is undone if the next render has not granted it.
  const [requests, countRequest] = useReducer((count: number) => count + 1, 0);
  const settledRequests = useRef(0);

  function adoptElement() {
    if (!detailsRef.current || detailsRef.current.open === isOpen) return;

    if (!isFixed) setOpen(!isOpen);
    countRequest();
  }

  useEarlyInput(adoptElement);
  useLayoutEffect(() => {
    if (detailsRef.current && requests !== settledRequests.current)
      detailsRef.current.open = isOpen;
    settledRequests.current = requests;
  });

  const Title = `h${headingLevel}` as const;

  return (
    <ExpansionPanelRoot
      data-cortado="expansion-panel"
      data-disabled={disabled || undefined}
      name={isFixed ? undefined : group?.exclusiveName}
      {...rest}
      ref={detailsRef}
      open={isOpen}
      suppressHydrationWarning
      onToggle={(event) => {
        if (event.target !== event.currentTarget) return;

        onToggle?.(event);
        adoptElement();
      }}
    >
      <summary
        aria-disabled={isFixed || undefined}
        tabIndex={isFixed ? -1 : undefined}
        onClick={(event) => {
          event.preventDefault();
          if (!isFixed) setOpen(!isOpen);
        }}
      >
        <Title data-part="panel-title">{title}</Title>{' '}
        {aside !== undefined && <span data-part="panel-aside">{aside}</span>}
        {!locked && <Icon icon={Plus} />}
      </summary>
      <div data-part="panel-content">
        <PanelGroupContext value={null}>{children}</PanelGroupContext>
      </div>
    </ExpansionPanelRoot>
  );
}
