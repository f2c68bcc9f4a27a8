import { useId, type KeyboardEventHandler, type ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onKeyDown?: KeyboardEventHandler;
  placeholder?: string;
  hint?: ReactNode;
  /** Grows with its content, and takes Enter as a new line. */
  isMultiline?: boolean;
}

export function TextField({ label, onChange, hint, isMultiline, ...rest }: Props): ReactNode {
  const id = useId();
  const Control = isMultiline ? 'textarea' : 'input';
  return (
    <div className="text-field">
      <label htmlFor={id}>{label}</label>
      <Control
        {...rest}
        id={id}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.value)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
