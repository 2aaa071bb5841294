import { useId, type ReactNode } from 'react';

export interface FieldProps {
  /** Names the control. */
  label: ReactNode;
  /** Help that stays below the control. */
  hint?: ReactNode;
  /** Says what is wrong and how to put it right, and marks the control as invalid. */
  error?: ReactNode;
}

interface FieldOptions extends Omit<FieldProps, 'label'> {
  id?: string;
  'aria-describedby'?: string;
}

/** Ties a control to its hint and error: the control's attributes, and the notes to put below it. */
export function useField({ hint, error, id, 'aria-describedby': describedBy }: FieldOptions) {
  const ownId = useId();
  const hintId = `${ownId}hint`;
  const errorId = `${ownId}error`;
  const descriptions = [describedBy, hint ? hintId : '', error ? errorId : ''].filter(Boolean);

  return {
    control: {
      id: id ?? ownId,
      'aria-describedby': descriptions.join(' ') || undefined,
      ...(error ? { 'aria-invalid': true } : {}),
    },
    notes: (
      <>
        {hint && (
          <div id={hintId} data-part="field-hint">
            {hint}
          </div>
        )}
        {error && (
          <div id={errorId} data-part="field-error" role="alert">
            {error}
          </div>
        )}
      </>
    ),
  };
}
