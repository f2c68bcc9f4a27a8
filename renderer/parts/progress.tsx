import type { ReactNode } from 'react';
import { useBackendState } from '../client/hooks.ts';

/** How far the running operation has come. `label` stands until the backend names a step. */
export function ProgressBar({ label }: { label: string }): ReactNode {
  const { progress } = useBackendState();
  const step = progress?.label ?? label;
  return (
    <div className="progress">
      <progress
        aria-label={step}
        max={progress?.total || undefined}
        value={progress?.total ? progress.done : undefined}
      />
      <small>{step}…</small>
    </div>
  );
}
