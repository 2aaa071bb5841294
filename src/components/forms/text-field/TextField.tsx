'use client';

import type { ComponentProps } from 'react';
import { useEarlyInput } from '../../shared/use-early-input.js';
import { useMergedRef } from '../../shared/use-merged-ref.js';
import { FieldRoot } from '../field/Field.styles.js';
import { useField, type FieldProps } from '../field/use-field.js';

export interface TextFieldProps extends FieldProps, Omit<ComponentProps<'input'>, 'children'> {
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** Called with the text after every change. */
  onValueChange?: (value: string) => void;
}

/** One line of text, with a label, a hint and an error. */
export function TextField({
  label,
  hideLabel = false,
  hint,
  error,
  onValueChange,
  onChange,
  className,
  style,
  ref,
  ...rest
}: TextFieldProps) {
  const inputRef = useMergedRef(ref);
  const { control, notes } = useField({ hint, error, ...rest });

  useEarlyInput(() => {
    const input = inputRef.current;
    if (input && input.value !== input.defaultValue) onValueChange?.(input.value);
  });

  return (
    <FieldRoot data-cortado="text-field" className={className} style={style}>
      <label htmlFor={control.id} data-part={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      <input
        data-part="field-control"
        {...rest}
        {...control}
        ref={inputRef}
        onChange={(event) => {
          onChange?.(event);
          onValueChange?.(event.target.value);
        }}
      />
      {notes}
    </FieldRoot>
  );
}
