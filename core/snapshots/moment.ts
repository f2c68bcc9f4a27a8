/** The memories as they stood at a moment. Most are as they are today, and only the others are folded again. */
import type { Input } from '../../shared/api.ts';
import type { Store } from '../ledger/store.ts';
import { readState } from '../state/read.ts';
import { replay } from '../state/replay.ts';
import { isStanding, type MemoryState } from '../state/state.ts';
import { snapshotNamed } from './named.ts';

const TOUCHED_SINCE = 'memories INDEXED BY memories_by_event WHERE last_event_at >= ?';
const TOUCHED_AFTER_SEQ =
  'memories WHERE id IN (SELECT memory FROM events NOT INDEXED WHERE seq > ?)';
const EXISTED_AT_SEQ = 'EXISTS (SELECT 1 FROM events WHERE memory = memories.id AND seq <= ?)';

/** With `seq`, a named snapshot: the ledger's length decides, and the time only dates it. */
export interface Moment {
  time: number;
  seq?: number;
}

/** The memories that a caller will ask about. */
export interface Among {
  scopes?: string[];
  /** Only those that have had an event since this time. */
  touchedSince?: number;
}

export interface Standing {
  /** The memories that were there then, and may be otherwise today. */
  changed: Set<string>;
  /** A column of those rows of `memories` that came later and meet the condition, oldest first. They can be very many. */
  added<Value>(column: 'id' | 'row', condition?: string): Value[];
  stateOf(id: string): MemoryState | undefined;
}

export function momentOf(store: Store, given: NonNullable<Input<'export'>['asOf']>): Moment {
  return 'time' in given ? { time: Date.parse(given.time) } : snapshotNamed(store, given.snapshot);
}

/** Without a moment, as they stand now. */
export function standingAt(store: Store, moment?: Moment, among: Among = {}): Standing {
  const standing = (state?: MemoryState): MemoryState | undefined =>
    state && isStanding(state) ? state : undefined;
  if (!moment)
    return { changed: new Set(), added: () => [], stateOf: (id) => standing(readState(store, id)) };

  const { time, seq } = moment;
  const { scopes, touchedSince = seq === undefined ? time + 1 : undefined } = among;
  const touched = `${touchedSince === undefined ? TOUCHED_AFTER_SEQ : TOUCHED_SINCE} AND ${inScopes(scopes)}`;
  const existed = seq === undefined ? 'created_at <= ?' : EXISTED_AT_SEQ;
  const parameters = [touchedSince ?? seq ?? 0, ...(scopes ?? []), seq ?? time];
  const only = store.column<string>(
    `SELECT id FROM (SELECT id, row FROM ${touched} AND ${existed}
       UNION SELECT id, row FROM memories WHERE id IN (SELECT memory FROM kin)) ORDER BY row`,
    ...parameters,
  );
  const states = replay(store, seq === undefined ? { asOf: time, only } : { seq, only });
  const replayed = new Map(Array.from(states, (state) => [state.id, state]));
  const changed = new Set([...only, ...replayed.keys()]);
  const isAdded = `SELECT 1 FROM memories WHERE id = ? AND NOT ${existed}`;
  const readNow = (id: string): MemoryState | undefined =>
    store.value(isAdded, id, seq ?? time) ? undefined : readState(store, id);
  return {
    changed,
    added: (column, condition = 'true') =>
      store.column(
        `SELECT ${column} FROM ${touched} AND NOT ${existed} AND id NOT IN (SELECT memory FROM kin) AND ${condition} ORDER BY +row`,
        ...parameters,
      ),
    stateOf: (id) => standing(changed.has(id) ? replayed.get(id) : readNow(id)),
  };
}

/** The times of the latest event of each memory that has had one since the moment, newest first. */
export function latestTouches(
  store: Store,
  { time }: Moment,
  limit: number,
  scopes?: string[],
): number[] {
  const sql = `SELECT last_event_at FROM ${TOUCHED_SINCE} AND ${inScopes(scopes)} ORDER BY 1 DESC LIMIT ?`;
  return store.column(sql, time + 1, ...(scopes ?? []), limit);
}

function inScopes(scopes?: string[]): string {
  return scopes ? `+scope IN (${scopes.map(() => '?').join()})` : 'true';
}

/** Every memory that may be otherwise today, oldest first. */
export function differingIds(standing: Standing): string[] {
  return [...standing.changed, ...standing.added<string>('id')];
}
