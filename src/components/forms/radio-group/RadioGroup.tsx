'use client';

import { useId, type ComponentProps, type ReactNode } from 'react';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { useEarlyInput } from '../../shared/use-early-input.js';
import { useMergedRef } from '../../shared/use-merged-ref.js';
import { RadioGroupRoot } from './RadioGroup.styles.js';

export interface RadioOption<Value extends string = string> {
  value: Value;
  label: ReactNode;
  /** A quieter line below the label. */
  description?: ReactNode;
  /** Stands at the end of the row, such as a price. In a segment it is the second line. */
  aside?: ReactNode;
  /** Further controls, shown below the option while it is chosen. Not for segments. */
  content?: ReactNode;
  disabled?: boolean;
}

export interface RadioGroupProps<Value extends string = string> extends Omit<
  ComponentProps<'fieldset'>,
  'children'
> {
  /** Names the choice. */
  label: ReactNode;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** The name under which a form sends the value. */
  name?: string;
  /** Plain rows, segments side by side, or outlined cards. */
  appearance?: 'list' | 'segmented' | 'card';
  /** What can be chosen, in order. */
  options: readonly RadioOption<Value>[];
  /** A form is not sent until something is chosen. */
  required?: boolean;
  /** The chosen value, when you hold it. `null` chooses nothing. */
  value?: Value | null;
  /** The value chosen at first. */
  defaultValue?: Value;
  /** Called with the newly chosen value. */
  onValueChange?: (value: Value) => void;
}

/** One choice among a few, all in view. */
export function RadioGroup<Value extends string = string>({
  label,
  hideLabel = false,
  name,
  form,
  appearance = 'list',
  options,
  required = false,
  value,
  defaultValue,
  onValueChange,
  ref,
  ...rest
}: RadioGroupProps<Value>) {
  assertOneOf('RadioGroup', 'appearance', appearance, ['list', 'segmented', 'card']);

  const id = useId();
  const rootRef = useMergedRef(ref);

  useEarlyInput(() => {
    const input = rootRef.current?.querySelector<HTMLInputElement>(`[id^="${id}"]:checked`);
    const chosen = options.find((option) => option.value === input?.value);
    if (chosen && chosen.value !== (value ?? defaultValue)) onValueChange?.(chosen.value);
  });

  return (
    <RadioGroupRoot
      data-cortado="radio-group"
      data-appearance={appearance}
      role="radiogroup"
      {...rest}
      ref={rootRef}
    >
      <legend data-part={hideLabel ? 'visually-hidden' : 'radio-legend'}>{label}</legend>
      <div data-part="radio-options">
        {options.map((option, index) => (
          <div key={option.value} data-part="radio-option">
            <label>
              <input
                data-part="radio-input"
                type="radio"
                id={id + index}
                name={name ?? id}
                form={form}
                value={option.value}
                required={required}
                disabled={option.disabled}
                {...(value === undefined
                  ? { defaultChecked: option.value === defaultValue }
                  : { checked: option.value === value })}
                onChange={() => onValueChange?.(option.value)}
              />
              <span data-part="radio-label">{option.label}</span>{' '}
              {option.aside && <span data-part="radio-aside">{option.aside}</span>}{' '}
              {option.description && (
                <span data-part="radio-description">{option.description}</span>
              )}
            </label>
            {option.content && <div data-part="radio-content">{option.content}</div>}
          </div>
        ))}
      </div>
    </RadioGroupRoot>
  );
}
