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
  /** The memories that were there then, and may be otherwise today. */
  changed: Set<string>;
  /** What follows `FROM` to select the rows of `memories` that came later. They can be very many. */
  added: string;
  stateOf(id: string): MemoryState | undefined;
}

export function momentOf(store: Store, given: NonNullable<Input<'export'>['asOf']>): Moment {
  return 'time' in given ? { time: Date.parse(given.time) } : snapshotNamed(store, given.snapshot);
}

/** Without a moment, as they stand now. */
export function standingAt(store: Store, moment?: Moment): Standing {
  const standing = (state?: MemoryState): MemoryState | undefined =>
    state && isStanding(state) ? state : undefined;
  if (!moment)
    return {
      changed: new Set(),
      added: 'memories WHERE false',
      stateOf: (id) => standing(readState(store, id)),
    };

  const { time, seq } = moment;
  const [touched, existed] =
    seq === undefined
      ? [
          `memories INDEXED BY memories_by_event WHERE last_event_at > ${time}`,
          `created_at <= ${time}`,
        ]
      : [
          `memories WHERE id IN (SELECT memory FROM events NOT INDEXED WHERE seq > ${seq})`,
          `EXISTS (SELECT 1 FROM events WHERE memory = memories.id AND seq <= ${seq})`,
        ];
  const only = store.column<string>(
    `SELECT id FROM (SELECT id, row FROM ${touched} AND ${existed}
       UNION SELECT id, row FROM memories WHERE id IN (SELECT memory FROM kin)) ORDER BY row`,
  );
  const states = replay(store, seq === undefined ? { asOf: time, only } : { seq, only });
  const replayed = new Map(Array.from(states, (state) => [state.id, state]));
  const changed = new Set([...only, ...replayed.keys()]);
  const isAdded = `SELECT 1 FROM memories WHERE id = ? AND NOT ${existed}`;
  const readNow = (id: string): MemoryState | undefined =>
    store.value(isAdded, id) ? undefined : readState(store, id);
  return {
    changed,
    added: `${touched} AND NOT ${existed} AND id NOT IN (SELECT memory FROM kin)`,
    stateOf: (id) => standing(changed.has(id) ? replayed.get(id) : readNow(id)),
  };
}

/** Every memory that may be otherwise today, oldest first. */
export function differingIds(store: Store, { changed, added }: Standing): string[] {
  return [...changed, ...store.column<string>(`SELECT id FROM ${added} ORDER BY +row`)];
}
