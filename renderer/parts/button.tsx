import type { ComponentProps, ReactNode } from 'react';
import { chordLabel } from '../commands/keys.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'danger' | 'quiet' | 'link';
  /** A shortcut to show. Binding it is the caller's business. */
  chord?: string;
}

export function Button({ look = 'plain', chord, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look}`} {...rest}>
      {children}
      {chord && <kbd aria-hidden>{chordLabel(chord)}</kbd>}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }): ReactNode {
  return <Button className="button quiet icon" aria-label={label} title={label} {...rest} />;
}
