/** The one way into the ledger. State changes in the transaction of the append. */
import { setTimeout as sleep } from 'node:timers/promises';
import { project } from '../state/projection.ts';
import { hasEvent, insertEvent } from './chain.ts';
import type { LedgerEvent } from './events.ts';
import type { Store } from './store.ts';

/** Leaves room for the search index and the sync to disk within the 50 ms that anyone may hold the write lock. */
const BATCH_MS = 15;
/** Other writers poll for the lock, so they need a gap to find it free. */
const PAUSE_MS = 4;
const CHUNK = 20;

/** Appends the event unless the ledger has it. Call it inside `store.write`. */
export function append(store: Store, event: LedgerEvent): void {
  if (hasEvent(store, event.id)) return;
  const { seq, hasBody } = insertEvent(store, event);
  project(store, hasBody ? event : { ...event, kind: 'erased' }, seq);
}

/**
 * Appends all of the events or none. Many are first saved as a backlog in one transaction, so a
 * crash cannot lose the rest. `alongside` runs in that transaction, and calls it off with false.
 */
export async function commit(
  store: Store,
  events: LedgerEvent[],
  alongside = (): boolean => true,
): Promise<boolean> {
  const chunks: string[] = [];
  for (let start = CHUNK; start < events.length; start += CHUNK) {
    chunks.push(JSON.stringify(events.slice(start, start + CHUNK)));
  }
  const isCommitted = store.write(() => {
    if (!alongside()) return false;
    for (const event of events.slice(0, CHUNK)) append(store, event);
    for (const chunk of chunks) store.run('INSERT INTO backlog VALUES (NULL, ?)', chunk);
    return true;
  });
  await finishBacklog(store);
  return isCommitted;
}

export async function finishBacklog(store: Store): Promise<void> {
  if (store.value('SELECT 1 FROM backlog') === undefined) return;
  await inBatches(store, () => {
    const chunk = store.value<string>(
      'DELETE FROM backlog WHERE position = (SELECT min(position) FROM backlog) RETURNING events',
    );
    for (const event of JSON.parse(chunk ?? '[]') as LedgerEvent[]) append(store, event);
    return chunk !== undefined;
  });
}

/** Repeats the step until it returns false, in short transactions. */
async function inBatches(store: Store, step: () => boolean): Promise<void> {
  for (let hasMore = true; hasMore;) {
    await sleep(PAUSE_MS);
    hasMore = store.write(() => {
      const deadline = performance.now() + BATCH_MS;
      while (step()) if (performance.now() > deadline) return true;
      return false;
    });
  }
}

export async function eachInBatches<Item>(
  store: Store,
  items: Iterable<Item>,
  work: (item: Item) => void,
): Promise<void> {
  const iterator = items[Symbol.iterator]();
  let next = iterator.next();
  if (next.done) return;
  await inBatches(store, () => {
    work(next.value as Item);
    next = iterator.next();
    return !next.done;
  });
}
