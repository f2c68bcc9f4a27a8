import type { Intent, StoredEvent } from './events.ts';
import { withStandIns } from './stand-ins.ts';
import type { Store } from './store.ts';

export interface EventRow {
  seq: number;
  id: string;
  kind: string;
  scope: string;
  time: number;
  memory: string | null;
  action: string | null;
  digest: Buffer;
  chain: Buffer;
  json: string | null;
}

type Readable = Omit<EventRow, 'digest' | 'chain'>;

const READABLE =
  'SELECT seq, id, kind, scope, time, memory, action, json FROM events LEFT JOIN bodies USING (seq)';
const PAGE = 500;

export function decodeEvent({
  id,
  kind,
  scope,
  time,
  memory,
  action,
  json,
}: Readable): StoredEvent {
  const envelope = { id, scope, time, memory: memory ?? undefined, action: action ?? undefined };
  if (json === null) return { ...envelope, kind: 'erased' };
  return Object.assign(JSON.parse(json) as StoredEvent, envelope, { kind, salt: undefined });
}

export function eventById(store: Store, id: string): StoredEvent | undefined {
  const row = store.get<Readable>(`${READABLE} WHERE id = ?`, id);
  return row && decodeEvent(row);
}

export function eventAt(store: Store, seq: number): StoredEvent | undefined {
  const row = store.get<Readable>(`${READABLE} WHERE seq = ?`, seq);
  return row && decodeEvent(row);
}

/** With `upTo`, as the ledger stood at that length, less what has been purged since. */
export function eventsOfMemory(store: Store, memory: string, upTo = Infinity): StoredEvent[] {
  const rows = store.all<Readable>(`${READABLE} WHERE memory = ?`, memory);
  const events = rows.filter(({ seq }) => seq <= upTo).map(decodeEvent);
  const replacements = rows
    .filter(({ seq, kind }) => seq > upTo && kind === 'stand-in')
    .map(decodeEvent)
    .filter((late) => late.kind === 'stand-in' && events.some(({ id }) => id === late.event.id));
  return withStandIns([...events, ...replacements]);
}

export function eventsOfAction(store: Store, action: string): StoredEvent[] {
  const rows = store.all<Readable>(`${READABLE} WHERE action = ? ORDER BY seq`, action);
  return withStandIns(rows.map(decodeEvent));
}

export function allIntents(store: Store): Intent[] {
  const rows = store.all<Readable>(`${READABLE} WHERE id IN (SELECT id FROM intents) ORDER BY seq`);
  return rows.map(decodeEvent).filter((event) => event.kind === 'intent');
}

export function lastSeq(store: Store): number {
  return store.value<number | null>('SELECT max(seq) FROM events') ?? 0;
}

/** Every event in arrival order, a page at a time, so the caller may use the store meanwhile. */
export function* eventRows(store: Store, from = 0): Generator<EventRow> {
  const sql =
    'SELECT * FROM events LEFT JOIN bodies USING (seq) WHERE seq > ? ORDER BY seq LIMIT ?';
  for (let after = from; ;) {
    const rows = store.all<EventRow>(sql, after, PAGE);
    const last = rows.at(-1);
    if (!last) return;
    yield* rows;
    after = last.seq;
  }
}
