/** Folds the whole ledger afresh, trusting no derived table. */
import { hash } from 'node:crypto';
import type { StoredEvent } from '../ledger/events.ts';
import { byTimeThenId } from '../ledger/order.ts';
import { eventAt, eventsOfMemory } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { sortedEntries } from './fields.ts';
import { fold } from './fold.ts';
import { bansFromOutside, type BanRow } from './read.ts';
import { sharedBans } from './rows.ts';
import { isStanding, statusOf, type MemoryState } from './state.ts';

/** The state of every memory or of some, now, or as it stood at a past time or length of the ledger. */
export function* replay(
  store: Store,
  { asOf = Infinity, seq, only }: { asOf?: number; seq?: number; only?: string[] } = {},
): Generator<MemoryState> {
  const judged = store.column<string>(
    "SELECT DISTINCT memory FROM events WHERE action IS NOT NULL AND kind IN ('verdict', 'stand-in')",
  );
  const events = new Map(judged.map((id) => [id, eventsOfMemory(store, id, seq)]));
  const families = familiesOf([...events.values()].flat());
  const eventsOf = (family: string[]): StoredEvent[] =>
    family.flatMap((id) => upTo(events.get(id) ?? eventsOfMemory(store, id, seq), asOf));
  const eachFamily = function* (ids: string[]): Generator<string[]> {
    const done = new Set<string[]>();
    for (const id of ids) {
      const family = families.get(id);
      if (!family || !done.has(family)) yield family ?? [id];
      if (family) done.add(family);
    }
  };

  const bans = new Map<string, BanRow[]>();
  for (const family of eachFamily(judged)) {
    for (const state of fold(eventsOf(family), () => undefined).values()) {
      for (const [key, time, cause] of sharedBans(state)) {
        bans.getOrInsert(key, []).push({ memory: state.id, time, cause });
      }
    }
  }
  // A ban that has been lifted since also made a difference to the memories that it held.
  const onceHeld = (key: string): string[] =>
    store.column<string>('SELECT memory FROM lookup WHERE key = ?', key);
  const wanted = only
    ? new Set([...only, ...[...bans.keys()].flatMap(onceHeld)])
    : memoryIds(store);
  for (const family of eachFamily([...wanted])) {
    yield* fold(
      eventsOf(family),
      bansFromOutside(family, (key) => bans.get(key) ?? []),
    ).values();
  }
}

/** The statements that the person has dismissed. */
export function replayDismissals(store: Store): string[] {
  const events = store
    .column<number>("SELECT seq FROM events WHERE action IS NOT NULL AND kind = 'dismissal'")
    .map((seq) => eventAt(store, seq))
    .filter((event) => event?.kind === 'dismissal');
  const undone = new Set(events.map(({ undoes }) => undoes));
  return events.flatMap(({ action, statements }) => (undone.has(action) ? [] : statements));
}

export function memoryIds(store: Store): string[] {
  return store.column<string>('SELECT DISTINCT memory FROM events WHERE memory IS NOT NULL');
}

/** An entry that gives its own date has been there since then. */
function upTo(events: StoredEvent[], moment: number): StoredEvent[] {
  const past = events.filter((event) => event.time <= moment);
  if (past.length > 0) return past;
  const [first] = events.toSorted(byTimeThenId);
  return first && 'statedAt' in first && (first.statedAt ?? Infinity) <= moment ? [first] : [];
}

function familiesOf(events: StoredEvent[]): Map<string, string[]> {
  const families = new Map<string, string[]>();
  for (const event of events) {
    if (event.kind !== 'verdict' || event.verdict !== 'merge') continue;
    const members = [event.memory, event.into].flatMap((id) => families.get(id) ?? id);
    const family = [...new Set(members)];
    for (const id of family) families.set(id, family);
  }
  return families;
}

/** Equal for two stores exactly when they say the same, whatever order their events came in. */
export function stateHash(states: Iterable<MemoryState>, dismissed: string[] = []): string {
  const digests = [...new Set(dismissed)];
  for (const state of states) {
    if (state.type === '') continue;
    const said = isStanding(state) && [
      state.type,
      state.name,
      sortedEntries(state.fields),
      statusOf(state),
      state.held.map(({ id }) => id).sort(),
      state.aliases.toSorted(),
      state.relations.map(({ label, to }) => `${label} ${to}`).sort(),
      state.dismissals.toSorted(),
    ];
    digests.push(hash('sha256', JSON.stringify([state.id, state.scope, said])));
  }
  return hash('sha256', digests.sort().join(''));
}
