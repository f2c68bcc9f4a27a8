import type { ComponentProps, ReactNode } from 'react';
import { chordLabel } from '../commands/keys.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'danger' | 'quiet' | 'link';
  /** A shortcut to show. Binding it is the caller's business. */
  chord?: string;
}

export function Button({
  look = 'plain',
  chord,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    // The second half of a double click would fall on the next memory, which nobody has read.
    <button
      type="button"
      className={`button ${look}`}
      onClick={(event) => event.detail < 2 && onClick?.(event)}
      {...rest}
    >
      {children}
      {chord && <kbd aria-hidden>{chordLabel(chord)}</kbd>}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }): ReactNode {
  return <Button className="button quiet icon" aria-label={label} title={label} {...rest} />;
}
