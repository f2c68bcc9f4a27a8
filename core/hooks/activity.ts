/** When each agent was last heard from, and what went wrong. */
import type { Store } from '../ledger/store.ts';

export function noteActivity(
  store: Store,
  agent: string,
  kind: 'hook' | 'write' | 'delivery',
  time: number,
): void {
  store.run(
    'INSERT INTO activity VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET time = max(time, excluded.time)',
    agent,
    kind,
    time,
  );
}

/** A failure that repeats is one row. */
export function noteFailure(
  store: Store,
  agent: string,
  message: string,
  event: string | undefined,
  time: number,
): void {
  store.run('REPLACE INTO failures VALUES (?, ?, ?, ?)', agent, message, event ?? null, time);
}
