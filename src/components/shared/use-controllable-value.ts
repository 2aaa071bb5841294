import { useState } from 'react';

/** A value that the parent holds when it passes one, and the component holds otherwise. */
export function useControllableValue<Value>(
  controlledValue: Value | undefined,
  defaultValue: Value,
  onValueChange?: (value: Value) => void,
): [Value, (value: Value) => void] {
  const [ownValue, setOwnValue] = useState(defaultValue);
  const value = controlledValue === undefined ? ownValue : controlledValue;

  function setValue(next: Value) {
    if (Object.is(next, value)) return;
    if (controlledValue === undefined) setOwnValue(next);
    onValueChange?.(next);
  }

  return [value, setValue];
}
