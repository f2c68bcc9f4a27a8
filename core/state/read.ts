import { eventsOfMemory } from '../ledger/read.ts';
import type { StoredEvent } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import type { BanLookup } from './observe.ts';
import { isStanding, type HoldCause, type MemoryState } from './state.ts';

/** The condition on a row of `memories` that it is neither revoked, removed nor merged away. */
export const IS_IN_USE = "status IN ('unreviewed', 'approved', 'corrected')";

export function readState(store: Store, id: string): MemoryState | undefined {
  const json = store.value<string>(
    'SELECT json FROM memories JOIN states USING (row) WHERE id = ?',
    id,
  );
  return json === undefined ? undefined : (JSON.parse(json) as MemoryState);
}

export function readStateAt(store: Store, row: number): MemoryState {
  return JSON.parse(
    store.value<string>('SELECT json FROM states WHERE row = ?', row) ?? '',
  ) as MemoryState;
}

/** Of those of the memories that have one. */
export function rowsOf(store: Store, ids: string[]): Map<string, number> {
  const found = store.all<{ id: string; row: number }>(
    'SELECT memories.id, row FROM json_each(?) CROSS JOIN memories ON memories.id = value',
    JSON.stringify(ids),
  );
  return new Map(found.map(({ id, row }) => [id, row]));
}

/** Those of the memories whose family has another. */
export function withKin(store: Store, ids: string[]): Set<string> {
  const sql = 'SELECT value FROM json_each(?) CROSS JOIN kin ON memory = value';
  return new Set(store.column<string>(sql, JSON.stringify(ids)));
}

/** The memory that stands for this id today, following merges. */
export function readSurvivor(store: Store, id: string): MemoryState | undefined {
  const state = readState(store, id);
  if (state?.mergedInto !== undefined) return readSurvivor(store, state.mergedInto);
  return state && isStanding(state) ? state : undefined;
}

/** The memories that ever had this name or text. `id` is the one written to, before any merge. */
export function lookUp(store: Store, key: string): { id: string; state: MemoryState }[] {
  return store.column<string>('SELECT memory FROM lookup WHERE key = ?', key).flatMap((id) => {
    const state = readSurvivor(store, id);
    return state ? { id, state } : [];
  });
}

/** The memory and all that merges tie it to, undone merges too. */
export function familyOf(store: Store, id: string): string[] {
  const family = new Set([id]);
  for (const member of family) {
    for (const other of store.column<string>('SELECT other FROM kin WHERE memory = ?', member)) {
      family.add(other);
    }
  }
  return [...family];
}

export function eventsOfFamily(store: Store, family: string[]): StoredEvent[] {
  return family.flatMap((member) => eventsOfMemory(store, member));
}

export interface BanRow {
  memory: string;
  time: number;
  cause: HoldCause;
}

export function bansOn(store: Store, key: string): BanRow[] {
  return store.all<BanRow>('SELECT memory, time, cause FROM bans WHERE key = ?', key);
}

/** A family's own bans are in its state, where they follow the order of its events. */
export function bansFromOutside(family: string[], bans: (key: string) => BanRow[]): BanLookup {
  return (key, time) => {
    const standing = bans(key).filter((ban) => ban.time < time && !family.includes(ban.memory));
    if (standing.length === 0) return undefined;
    return standing.some((ban) => ban.cause === 'revoked') ? 'revoked' : 'corrected';
  };
}

export function storedBans(store: Store, family: string[]): BanLookup {
  return bansFromOutside(family, (key) => bansOn(store, key));
}

/** The memories that an inbox row is about. */
export function membersOfRow(store: Store, id: string): string[] {
  return store.column<string>(
    `SELECT id FROM news JOIN memories ON row = memory_row WHERE group_id = ? AND group_id <> ''
     UNION SELECT id FROM memories JOIN news ON memory_row = row WHERE id = ? AND group_id = ''`,
    id,
    id,
  );
}
