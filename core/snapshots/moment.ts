/** The memories as they stood at a moment. Most are as they are today, and only the others are folded again. */
import type { Input } from '../../shared/api.ts';
import type { Store } from '../ledger/store.ts';
import { readState } from '../state/read.ts';
import { replay } from '../state/replay.ts';
import { isStanding, type MemoryState } from '../state/state.ts';
import { snapshotNamed } from './named.ts';

/** With `seq`, a named snapshot: the ledger's length decides, and the time only dates it. */
export interface Moment {
  time: number;
  seq?: number;
}

export interface Standing {
  /** The memories that may be otherwise today. */
  changed: Set<string>;
  stateOf(id: string): MemoryState | undefined;
}

export function momentOf(store: Store, given: NonNullable<Input<'export'>['asOf']>): Moment {
  return 'time' in given ? { time: Date.parse(given.time) } : snapshotNamed(store, given.snapshot);
}

/** Without a moment, as they stand now. */
export function standingAt(store: Store, moment?: Moment): Standing {
  const replayed = new Map<string, MemoryState>();
  const changed = new Set<string>();
  if (moment) {
    const { time, seq } = moment;
    const later =
      seq === undefined
        ? store.all<Later>(
            'SELECT id, created_at <= ? AS existed FROM memories WHERE last_event_at > ?',
            time,
            time,
          )
        : store.all<Later>(
            `SELECT DISTINCT memory AS id, EXISTS (SELECT 1 FROM events WHERE memory = later.memory AND seq <= ?) AS existed
             FROM events later NOT INDEXED WHERE seq > ? AND memory IS NOT NULL`,
            seq,
            seq,
          );
    const only = [
      ...later.flatMap(({ id, existed }) => (existed ? id : [])),
      ...store.column<string>('SELECT memory FROM kin'),
    ];
    for (const state of replay(store, seq === undefined ? { asOf: time, only } : { seq, only }))
      replayed.set(state.id, state);
    for (const { id } of [...later, ...replayed.values()]) changed.add(id);
  }
  return {
    changed,
    stateOf(id) {
      const state = changed.has(id) ? replayed.get(id) : readState(store, id);
      return state && isStanding(state) ? state : undefined;
    },
  };
}

interface Later {
  id: string;
  existed: number;
}
