/** Writes envelopes and bodies, and checks that nobody has changed them since. */
import { hash } from 'node:crypto';
import type { LedgerEvent, StoredEvent } from './events.ts';
import { randomId } from './ids.ts';
import { insertRows } from './insert.ts';
import { eventRows, type EventRow } from './read.ts';
import type { Parameter, Store } from './store.ts';

/** Every body starts with its salt: `{"salt":"…"`. */
export const SALT_END = 30;
const GENESIS = Buffer.alloc(32);

export interface Chained {
  event: StoredEvent;
  seq: number;
}

/** Node gives each digest memory of its own, which takes longer than hashing. A string goes into its pool. */
function digestOf(data: string | Buffer): Buffer {
  return Buffer.from(hash('sha256', data, 'binary'), 'binary');
}

function link(previous: Buffer, row: Omit<EventRow, 'seq' | 'chain' | 'json'>): Buffer {
  const envelope = JSON.stringify([row.id, row.kind, row.scope, row.time, row.memory, row.action]);
  return digestOf(Buffer.concat([previous, Buffer.from(envelope), row.digest]));
}

/** Those of the events' ids that the table has. */
export function idsIn(
  store: Store,
  table: 'events' | 'erased',
  events: Pick<LedgerEvent, 'id'>[],
): Set<string> {
  const sql = `SELECT value FROM json_each(?) CROSS JOIN ${table} ON ${table}.id = value`;
  return new Set(store.column<string>(sql, JSON.stringify(events.map(({ id }) => id))));
}

export function hasEvent(store: Store, id: string): boolean {
  return store.value('SELECT 1 FROM events WHERE id = ?', id) !== undefined;
}

/** Adds the events that the ledger lacks, and gives them. A body is not kept if a tombstone got here first. */
export function addToChain(store: Store, events: LedgerEvent[]): Chained[] {
  const [known, erased] = [idsIn(store, 'events', events), idsIn(store, 'erased', events)];
  let { seq, chain } = store.get<Pick<EventRow, 'seq' | 'chain'>>(
    'SELECT seq, chain FROM events ORDER BY seq DESC LIMIT 1',
  ) ?? { seq: 0, chain: GENESIS };
  const added: Chained[] = [];
  const [envelopes, bodies]: [Parameter[][], Parameter[][]] = [[], []];
  for (const event of events) {
    const { id, kind, scope, time, memory = null, action = null, ...body } = event;
    if (known.has(id)) continue;
    known.add(id);
    // The salt keeps an erased text from being guessed from its digest.
    const json = JSON.stringify(Object.assign({ salt: '' }, body, { salt: randomId() }));
    const digest = digestOf(json);
    chain = link(chain, { id, kind, scope, time, memory, action, digest });
    seq += 1;
    envelopes.push([seq, id, kind, scope, time, memory, action, digest, chain]);
    if (!erased.has(id)) bodies.push([seq, json]);
    added.push({ event: erased.has(id) ? { ...event, kind: 'erased' } : event, seq });
  }
  insertRows(store, 'INSERT OR FAIL INTO events', envelopes);
  insertRows(store, 'INSERT OR FAIL INTO bodies', bodies);
  return added;
}

export function checkChain(store: Store): { events: number; problems: string[] } {
  const problems: string[] = [];
  const withoutBody: EventRow[] = [];
  const tombstoned = new Set<string>();
  let previous: Buffer = GENESIS;
  let events = 0;
  for (const row of eventRows(store)) {
    events += 1;
    if (!link(previous, row).equals(row.chain)) {
      problems.push(`The chain breaks at event ${row.seq}: one was changed or removed.`);
    }
    if (row.json === null) withoutBody.push(row);
    else if (!digestOf(row.json).equals(row.digest)) {
      problems.push(`The content of event ${row.seq} was changed.`);
    } else if (row.kind === 'tombstone') {
      for (const id of (JSON.parse(row.json) as { erases: string[] }).erases) tombstoned.add(id);
    }
    previous = row.chain;
  }
  for (const row of withoutBody) {
    if (!tombstoned.has(row.id)) problems.push(`The content of event ${row.seq} is missing.`);
  }
  return { events, problems };
}
