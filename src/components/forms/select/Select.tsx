'use client';

import { ChevronDown } from 'lucide';
import type { ComponentProps } from 'react';
import { Icon } from '../../content/icon/Icon.js';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { useEarlyInput } from '../../shared/use-early-input.js';
import { useMergedRef } from '../../shared/use-merged-ref.js';
import { FieldRoot } from '../field/Field.styles.js';
import { useField, type FieldProps } from '../field/use-field.js';

export interface SelectOption<Value extends string = string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export interface SelectProps<Value extends string = string>
  extends FieldProps, Omit<ComponentProps<'select'>, 'size' | 'multiple' | 'children'> {
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** What can be chosen, in order. */
  options: readonly SelectOption<Value>[];
  /** Shown until something is chosen. Without it the first option starts as chosen. */
  placeholder?: string;
  /** 44, 48 or 56 px high. */
  size?: 'S' | 'M' | 'L';
  /** The chosen value, when you hold it. */
  value?: Value;
  /** The value chosen at first. */
  defaultValue?: Value;
  /** Called with the newly chosen value. */
  onValueChange?: (value: Value) => void;
}

/** The browser's own drop-down list, with a label. */
export function Select<Value extends string = string>({
  label,
  hideLabel = false,
  hint,
  error,
  options,
  placeholder,
  size = 'M',
  value,
  defaultValue,
  onValueChange,
  onChange,
  className,
  style,
  ref,
  ...rest
}: SelectProps<Value>) {
  assertOneOf('Select', 'size', size, ['S', 'M', 'L']);

  const selectRef = useMergedRef(ref);
  const { control, notes } = useField({ hint, error, ...rest });

  function report() {
    const chosen = options.find((option) => option.value === selectRef.current?.value);
    if (chosen) onValueChange?.(chosen.value);
  }

  useEarlyInput(() => {
    const all = [...(selectRef.current?.options ?? [])];
    const served =
      all.find((option) => option.defaultSelected) ?? all.find((option) => !option.disabled);
    if (!served?.selected) report();
  });

  return (
    <FieldRoot data-cortado="select" data-size={size} className={className} style={style}>
      <label htmlFor={control.id} data-part={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      <div data-part="field-box">
        <select
          data-part="field-control"
          {...rest}
          {...control}
          {...(value === undefined
            ? { defaultValue: defaultValue ?? (placeholder && '') }
            : { value })}
          ref={selectRef}
          onChange={(event) => {
            onChange?.(event);
            report();
          }}
        >
          {placeholder && (
            <option value="" disabled>
              {placeholder}
            </option>
          )}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
        <Icon icon={ChevronDown} size={18} />
      </div>
      {notes}
    </FieldRoot>
  );
}
