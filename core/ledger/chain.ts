/** Writes envelopes and bodies, and checks that nobody has changed them since. */
import { hash } from 'node:crypto';
import type { LedgerEvent } from './events.ts';
import { randomId } from './ids.ts';
import { eventRows, type EventRow } from './read.ts';
import type { Store } from './store.ts';

/** Every body starts with its salt: `{"salt":"…"`. */
export const SALT_END = 30;
const GENESIS = Buffer.alloc(32);

function link(previous: Buffer, row: Omit<EventRow, 'seq' | 'chain' | 'json'>): Buffer {
  const envelope = JSON.stringify([row.id, row.kind, row.scope, row.time, row.memory, row.action]);
  return hash('sha256', Buffer.concat([previous, Buffer.from(envelope), row.digest]), 'buffer');
}

function isErased(store: Store, id: string): boolean {
  return store.value('SELECT 1 FROM erased WHERE id = ?', id) !== undefined;
}

export function hasEvent(store: Store, id: string): boolean {
  return store.value('SELECT 1 FROM events WHERE id = ?', id) !== undefined;
}

/**
 * Gives the function that adds an event to the chain, for the length of one transaction. It gives
 * nothing for an event that the ledger has. A body is not kept if a tombstone got here first.
 */
export function chainWriter(
  store: Store,
): (event: LedgerEvent) => { seq: number; hasBody: boolean } | undefined {
  let previous =
    store.value<Buffer>('SELECT chain FROM events ORDER BY seq DESC LIMIT 1') ?? GENESIS;
  return ({ id, kind, scope, time, memory = null, action = null, ...body }) => {
    // The salt keeps an erased text from being guessed from its digest.
    const json = JSON.stringify(Object.assign({ salt: '' }, body, { salt: randomId() }));
    const digest = hash('sha256', json, 'buffer');
    const chain = link(previous, { id, kind, scope, time, memory, action, digest });
    const { changes, lastInsertRowid } = store.run(
      'INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING',
      id,
      kind,
      scope,
      time,
      memory,
      action,
      digest,
      chain,
    );
    if (changes === 0) return undefined;
    previous = chain;
    const [seq, hasBody] = [Number(lastInsertRowid), !isErased(store, id)];
    if (hasBody) store.run('INSERT INTO bodies VALUES (?, ?)', seq, json);
    return { seq, hasBody };
  };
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
    else if (!hash('sha256', row.json, 'buffer').equals(row.digest)) {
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
