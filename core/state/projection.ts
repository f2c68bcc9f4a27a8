/** Keeps the derived tables in step with the ledger, an event at a time and in any order. */
import type { StoredEvent } from '../ledger/events.ts';
import type { Tombstone } from '../ledger/purge-events.ts';
import { eventsOfAction } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { indexPassage } from '../sessions/projection.ts';
import { nameKey, textKey } from '../text/keys.ts';
import { erase } from './erasure.ts';
import { textOf } from './fields.ts';
import { fold, isNextInOrder, step } from './fold.ts';
import { eventsOfFamily, familyOf, readState, storedBans } from './read.ts';
import { saveState } from './rows.ts';
import { emptyState, type MemoryState } from './state.ts';

/** Brings the memory up to date with these events of its own, which are in the ledger and indexed. */
export function projectMemory(store: Store, memory: string, events: StoredEvent[]): void {
  const family = familyOf(store, memory);
  const stored = readState(store, memory);
  const state = stored ?? emptyState(memory, events[0]?.scope ?? '');
  const bans = storedBans(store, family);
  for (const event of events) {
    if (family.length > 1 || !isNextInOrder(state, event)) return refold(store, memory);
    step(state, event, bans);
  }
  save(store, [state], { isNew: stored === undefined });
}

export function applyTombstone(store: Store, { erases, purge }: Tombstone, seq: number): void {
  const { memories, actions } = erase(store, erases);
  for (const event of [...actions].flatMap((action) => eventsOfAction(store, action))) {
    const sql = 'SELECT seq FROM events WHERE id = ?';
    indexEvent(store, event, store.value<number>(sql, event.id) ?? seq);
  }
  // A purged memory keeps an empty row, so that its id is never handed out again.
  for (const memory of [...memories, ...(purge?.memories ?? [])]) refold(store, memory);
}

export function refold(store: Store, memory: string): void {
  const family = familyOf(store, memory);
  const states = fold(eventsOfFamily(store, family), storedBans(store, family));
  const [{ scope } = { scope: '' }] = states.values();
  save(
    store,
    family.map((id) => states.get(id) ?? emptyState(id, scope)),
  );
}

function save(store: Store, states: MemoryState[], options?: { isNew: boolean }): void {
  const changedBans = new Set(states.flatMap((state) => saveState(store, state, options)));
  for (const key of changedBans) {
    for (const other of store.column<string>('SELECT memory FROM lookup WHERE key = ?', key)) {
      if (!states.some(({ id }) => id === other)) refold(store, other);
    }
  }
}

/** The rows that follow from one event alone. Writing them again changes nothing. */
export function indexEvent(store: Store, event: StoredEvent, seq: number): void {
  for (const key of lookupKeys(event)) {
    store.run('INSERT OR IGNORE INTO lookup VALUES (?, ?)', key, event.memory ?? '');
  }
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
    case 'stand-in':
      return indexEvent(store, event.event, seq);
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
      store.run(
        `INSERT INTO types VALUES (?, ?, ?) ON CONFLICT DO UPDATE
         SET fields = excluded.fields, event = excluded.event WHERE excluded.event >= event`,
        event.name,
        JSON.stringify(event.fields),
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
