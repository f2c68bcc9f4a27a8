/** What stands in for content that is absent, on its way or out of reach. */
import type { ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { InlineText } from '../text/memory-text.tsx';
import { Button } from './button.tsx';

interface EmptyProps {
  icon?: ReactNode;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="placeholder">
      {icon}
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

interface FailedProps {
  title?: string;
  error: unknown;
  onRetry: () => unknown;
}

export function Failed({ title = 'That did not load', error, onRetry }: FailedProps): ReactNode {
  return (
    <div className="placeholder" role="alert">
      <h2>{title}</h2>
      <p>
        <InlineText text={messageOf(error)} />
      </p>
      <Button onClick={() => onRetry()}>Try again</Button>
    </div>
  );
}

interface Request {
  error: Error | null;
  refetch: () => unknown;
}

/** For a request that has no answer to show: its failure, or a line that fades in if it is slow. */
export function Unanswered({ request }: { request: Request }): ReactNode {
  if (request.error) return <Failed error={request.error} onRetry={request.refetch} />;
  return <p className="placeholder loading">Loading…</p>;
}
