import type { ReactNode } from 'react';

export function LiveMark(): ReactNode {
  return (
    <span className="live" title="Active in the last half hour">
      live
    </span>
  );
}
