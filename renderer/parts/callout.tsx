import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';

interface Props {
  tone: Tone;
  title: ReactNode;
  children?: ReactNode;
  actions?: ReactNode;
  /** Read out at once, for something that answers what the person just did. */
  isAlert?: boolean;
}

export function Callout({ tone, title, children, actions, isAlert }: Props): ReactNode {
  return (
    <div className={`callout tone-${tone}`} role={isAlert ? 'alert' : 'note'}>
      <p className="callout-title">{title}</p>
      {children}
      {actions && <div className="actions">{actions}</div>}
    </div>
  );
}
