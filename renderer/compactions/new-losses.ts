import type { LossAlert } from '../../shared/bridge.ts';
import type { SessionRow } from '../../shared/session-views.ts';

export type WatchedSession = Pick<
  SessionRow,
  'id' | 'harnessName' | 'isLive' | 'compactionCount' | 'pendingCount'
>;

/** Gives a function that takes each new listing of sessions, and returns the losses that are news. */
export function watchLosses(): (sessions: WatchedSession[]) => LossAlert[] {
  const known = new Map<string, { pending: number; toldUpTo: number }>();
  let isFirst = true;
  return (sessions) => {
    const alerts: LossAlert[] = [];
    for (const { id, harnessName, isLive, compactionCount, pendingCount } of sessions) {
      const before = known.get(id) ?? { pending: 0, toldUpTo: 0 };
      // Both must rise: a compaction is listed before its losses, and an undo adds a loss without one.
      const hasLost = pendingCount > before.pending && compactionCount > before.toldUpTo;
      const toldUpTo = isFirst || hasLost ? compactionCount : before.toldUpTo;
      known.set(id, { pending: pendingCount, toldUpTo });
      if (hasLost && isLive && !isFirst)
        alerts.push({ session: id, harnessName, count: pendingCount });
    }
    isFirst = false;
    return alerts;
  };
}
