/** Which agents are connected, and when each was last heard from. */
import { existsSync } from 'node:fs';
import type { Agent, HookFailure } from '../../shared/agent-views.ts';
import { WEEK_MS } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { isInstalled, loadAllConnectable } from './installers.ts';

type Activity = Pick<Agent, 'lastHook' | 'lastWrite' | 'lastDelivery' | 'failures'>;

const MOST_FAILURES = 10;

export async function agents({ store, environment }: Context): Promise<Agent[]> {
  const harnesses = (await loadAllConnectable()).map((harness): Agent => {
    const activity = activityOf(store, harness.id);
    return {
      id: harness.id,
      name: harness.name,
      canConnect: true,
      isFound: activity.lastHook !== null || harness.traces(environment).some(existsSync),
      isConnected: isInstalled(harness, environment),
      ...activity,
    };
  });
  const otherClients = store
    .column<string>('SELECT agent FROM activity UNION SELECT agent FROM failures ORDER BY 1')
    .filter((id) => !harnesses.some((harness) => harness.id === id))
    .map((id): Agent => {
      const standing = { canConnect: false, isFound: true, isConnected: true };
      return { id, name: id, ...standing, ...activityOf(store, id) };
    });
  return [...harnesses, ...otherClients];
}

export function activityOf(store: Store, agent: string): Activity {
  const last = (kind: string): string | null => {
    const sql = 'SELECT time FROM activity WHERE agent = ? AND kind = ?';
    const time = store.value<number>(sql, agent, kind);
    return time === undefined ? null : new Date(time).toISOString();
  };
  const failures = store.all<Omit<HookFailure, 'time'> & { time: number }>(
    'SELECT time, event, message FROM failures WHERE agent = ? AND time > ? ORDER BY time DESC LIMIT ?',
    agent,
    Date.now() - WEEK_MS,
    MOST_FAILURES,
  );
  return {
    lastHook: last('hook'),
    lastWrite: last('write'),
    lastDelivery: last('delivery'),
    failures: failures.map((row) => ({ ...row, time: new Date(row.time).toISOString() })),
  };
}
