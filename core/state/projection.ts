/** Keeps the derived tables in step with the ledger, whatever order its events come in. */
import type { Chained } from '../ledger/chain.ts';
import type { StoredEvent } from '../ledger/events.ts';
import { insertRows } from '../ledger/insert.ts';
import type { Tombstone } from '../ledger/purge-events.ts';
import { eventsOfAction } from '../ledger/read.ts';
import { innerOf } from '../ledger/stand-ins.ts';
import type { Store } from '../ledger/store.ts';
import { indexPassage } from '../sessions/projection.ts';
import { nameKey, textKey } from '../text/keys.ts';
import { erase } from './erasure.ts';
import { textOf } from './fields.ts';
import { fold, isNextInOrder, step } from './fold.ts';
import { eventsOfFamily, familyOf, readStateAt, rowsOf, storedBans, withKin } from './read.ts';
import { saveStates } from './rows.ts';
import { emptyState, type MemoryState } from './state.ts';

/** Derives all that follows from events that were just chained. Only the last may be a tombstone. */
export function project(store: Store, added: Chained[]): void {
  indexEvents(store, added);
  const byMemory = new Map<string, StoredEvent[]>();
  for (const { event } of added)
    if (event.memory !== undefined) byMemory.getOrInsert(event.memory, []).push(event);
  if (byMemory.size > 0) projectMemories(store, byMemory);
  const last = added.at(-1);
  if (last?.event.kind === 'tombstone') applyTombstone(store, last.event, last.seq);
}

/** Brings each memory up to date with these events of its own, which are in the ledger and indexed. */
function projectMemories(store: Store, memories: Map<string, StoredEvent[]>): void {
  const ids = [...memories.keys()];
  const [rows, merged] = [rowsOf(store, ids), withKin(store, ids)];
  const states = new Map<string, MemoryState>();
  for (const [id, events] of memories) {
    if (states.has(id)) continue;
    const state = merged.has(id) ? undefined : stepped(store, id, rows.get(id), events);
    for (const each of state ? [state] : foldFamily(store, id)) states.set(each.id, each);
  }
  // A family may have members that had no event here.
  save(store, [...states.values()], merged.size === 0 ? rows : undefined);
}

/** Nothing where the events do not simply follow what the memory has. */
function stepped(
  store: Store,
  id: string,
  row: number | undefined,
  events: StoredEvent[],
): MemoryState | undefined {
  const state =
    row === undefined ? emptyState(id, events[0]?.scope ?? '') : readStateAt(store, row);
  const bans = storedBans(store, [id]);
  for (const event of events) {
    if (!isNextInOrder(state, event)) return undefined;
    step(state, event, bans);
  }
  return state;
}

function applyTombstone(store: Store, { erases, purge }: Tombstone, seq: number): void {
  const { memories, actions } = erase(store, erases);
  const sql = 'SELECT seq FROM events WHERE id = ?';
  const left = [...actions].flatMap((action) => eventsOfAction(store, action));
  indexEvents(
    store,
    left.map((event) => ({ event, seq: store.value<number>(sql, event.id) ?? seq })),
  );
  // A purged memory keeps an empty row, so that its id is never handed out again.
  for (const memory of [...memories, ...(purge?.memories ?? [])]) refold(store, memory);
}

export function refold(store: Store, memory: string): void {
  save(store, foldFamily(store, memory));
}

function foldFamily(store: Store, memory: string): MemoryState[] {
  const family = familyOf(store, memory);
  const states = fold(eventsOfFamily(store, family), storedBans(store, family));
  const [{ scope } = { scope: '' }] = states.values();
  return family.map((id) => states.get(id) ?? emptyState(id, scope));
}

function save(store: Store, states: MemoryState[], rows?: Map<string, number>): void {
  const affected = saveStates(store, states, rows).flatMap(({ memory, key }) =>
    store.column<string>('SELECT memory FROM lookup WHERE key = ? AND memory <> ?', key, memory),
  );
  for (const other of new Set(affected)) refold(store, other);
}

/** The rows that follow from each event alone. Writing them again changes nothing. */
export function indexEvents(store: Store, events: Chained[]): void {
  const lookups: [key: string, memory: string][] = [];
  for (const { event, seq } of events) {
    const inner = innerOf(event);
    for (const key of lookupKeys(inner)) lookups.push([key, inner.memory ?? '']);
    indexByKind(store, inner, seq);
  }
  insertRows(store, 'INSERT OR IGNORE INTO lookup', lookups);
}

function indexByKind(store: Store, event: StoredEvent, seq: number): void {
  switch (event.kind) {
    case 'verdict': {
      const undoes = event.verdict === 'undo' ? event.undoes : null;
      store.run(
        'INSERT OR IGNORE INTO actions VALUES (?, ?, ?, ?)',
        event.action,
        seq,
        event.verdict,
        undoes,
      );
      if (event.verdict === 'rescue') markHandled(store, event, [event.statement]);
      if (event.verdict !== 'merge') return;
      const { memory, into } = event;
      store.run('INSERT OR IGNORE INTO kin VALUES (?, ?), (?, ?)', memory, into, into, memory);
      return;
    }
    case 'edit':
    case 'dismissal': {
      const { action, undoes = null } = event;
      const verdict = undoes !== null ? 'undo' : event.kind === 'edit' ? 'edit' : 'dismiss';
      store.run('INSERT OR IGNORE INTO actions VALUES (?, ?, ?, ?)', action, seq, verdict, undoes);
      return markHandled(store, event, event.kind === 'edit' ? [] : event.statements);
    }
    case 'passage':
      return indexPassage(store, event, seq);
    case 'intent':
      store.run('INSERT OR IGNORE INTO intents VALUES (?, ?, 0)', event.id, event.checkout);
      return;
    case 'outcome':
      store.run('REPLACE INTO intents VALUES (?, NULL, 1)', event.intent);
      return;
    case 'project':
      // Ids lead with the time, so the greater one is the later.
      store.run(
        `INSERT INTO projects VALUES (?, ?, ?) ON CONFLICT DO UPDATE
         SET name = excluded.name, event = excluded.event WHERE excluded.event >= event`,
        event.scope,
        event.name,
        event.id,
      );
      return indexProjectKeys(store, event.scope, event.keys);
    case 'type':
      // A forgotten type keeps its row, so that an earlier definition cannot bring it back.
      store.run(
        `INSERT INTO types VALUES (?, ?, ?) ON CONFLICT DO UPDATE
         SET fields = excluded.fields, event = excluded.event WHERE excluded.event >= event`,
        event.name,
        JSON.stringify(event.isRemoved ? null : event.fields),
        event.id,
      );
      return;
    case 'tombstone':
      for (const id of event.erases) store.run('INSERT OR IGNORE INTO erased VALUES (?)', id);
      if (event.purge || event.lifts) {
        const row = [event.id, event.lifts ?? null, Number(!event.purge)];
        store.run('INSERT OR IGNORE INTO purges VALUES (?, ?, ?)', ...row);
      }
      return indexProjectKeys(store, event.scope, event.purge?.keys ?? []);
    default:
  }
}

function indexProjectKeys(store: Store, project: string, keys: string[]): void {
  for (const key of keys)
    store.run('INSERT OR IGNORE INTO project_keys VALUES (?, ?)', key, project);
}

function markHandled(store: Store, { action, memory }: StoredEvent, statements: string[]): void {
  for (const statement of statements)
    store.run(
      'INSERT OR IGNORE INTO handled VALUES (?, ?, ?)',
      statement,
      action ?? '',
      memory ?? null,
    );
}

function lookupKeys(event: StoredEvent): string[] {
  if (event.kind === 'verdict' && 'keeps' in event && event.verdict !== 'restore') {
    const { scope, keeps } = event;
    const named = keeps?.name === undefined ? [] : [nameKey(scope, keeps.type, keeps.name)];
    return keeps ? [textKey(scope, textOf(keeps.fields)), ...named] : [];
  }
  if (event.memory === undefined || !('fields' in event)) return [];
  const { text } = event.fields;
  const keys = typeof text === 'string' ? [textKey(event.scope, text)] : [];
  if ('type' in event && event.name !== undefined) {
    keys.push(nameKey(event.scope, event.type, event.name));
  }
  return keys;
}
