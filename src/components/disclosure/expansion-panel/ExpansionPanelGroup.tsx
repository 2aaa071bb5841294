'use client';

import { useId, useRef, type ComponentProps } from 'react';
import { useControllableValue } from '../../shared/use-controllable-value.js';
import { PanelGroupContext } from './group-context.js';

export interface ExpansionPanelGroupProps extends ComponentProps<'div'> {
  /** Lets several panels be open at once. */
  multiple?: boolean;
  /** The `value` of each open panel, when you hold them. */
  value?: string[];
  /** The panels that are open at first. */
  defaultValue?: string[];
  /** Called with the values of all open panels. */
  onValueChange?: (value: string[]) => void;
}

/** Holds which of its panels are open: one at a time, or several. */
export function ExpansionPanelGroup({
  multiple = false,
  value,
  defaultValue = [],
  onValueChange,
  ...rest
}: ExpansionPanelGroupProps) {
  const name = useId();
  const [values, setValues] = useControllableValue(value, defaultValue, onValueChange);
  const openValues = multiple ? values : values.slice(0, 1);
  // Several panels can report before the next render, as they do at hydration.
  const unrendered = useRef<string[]>(null);

  function setPanelOpen(panel: string, open: boolean) {
    const others = (unrendered.current ?? openValues).filter((other) => other !== panel);
    const next = open ? [...(multiple ? others : []), panel] : others;

    unrendered.current = next;
    queueMicrotask(() => (unrendered.current = null));
    setValues(next);
  }

  return (
    <PanelGroupContext
      value={{ openValues, setPanelOpen, exclusiveName: multiple ? undefined : name }}
    >
      <div data-cortado="expansion-panel-group" {...rest} />
    </PanelGroupContext>
  );
}
