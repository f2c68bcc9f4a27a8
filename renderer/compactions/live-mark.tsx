import type { ReactNode } from 'react';

export function LiveMark(): ReactNode {
  return (
    <span className="live" title="Written to in the last half hour">
      live
    </span>
  );
}
