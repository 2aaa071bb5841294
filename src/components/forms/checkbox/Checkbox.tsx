'use client';

import { Check } from 'lucide';
import type { ComponentProps } from 'react';
import { Icon } from '../../content/icon/Icon.js';
import { useEarlyInput } from '../../shared/use-early-input.js';
import { useMergedRef } from '../../shared/use-merged-ref.js';
import { useField, type FieldProps } from '../field/use-field.js';
import { CheckboxRoot } from './Checkbox.styles.js';

export interface CheckboxProps
  extends FieldProps, Omit<ComponentProps<'input'>, 'type' | 'children'> {
  /** Whether it is ticked, when you hold that. */
  checked?: boolean;
  /** Starts ticked. */
  defaultChecked?: boolean;
  /** Called with the new state. */
  onCheckedChange?: (checked: boolean) => void;
}

/** A yes or no that is sent with a form. */
export function Checkbox({
  label,
  hint,
  error,
  onCheckedChange,
  onChange,
  className,
  style,
  ref,
  ...rest
}: CheckboxProps) {
  const inputRef = useMergedRef(ref);
  const { control, notes } = useField({ hint, error, ...rest });

  useEarlyInput(() => {
    const input = inputRef.current;
    const served = rest.checked ?? rest.defaultChecked ?? false;
    if (input && input.checked !== served) onCheckedChange?.(input.checked);
  });

  return (
    <CheckboxRoot data-cortado="checkbox" className={className} style={style}>
      <input
        type="checkbox"
        {...rest}
        {...control}
        ref={inputRef}
        onChange={(event) => {
          onChange?.(event);
          onCheckedChange?.(event.target.checked);
        }}
      />
      <Icon icon={Check} size={18} />
      <label htmlFor={control.id}>{label}</label>
      {notes}
    </CheckboxRoot>
  );
}
