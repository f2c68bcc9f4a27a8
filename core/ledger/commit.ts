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
const BACKLOG_CHUNK = 20;

/** Appends the event unless the ledger has it. Call it inside `store.write`. */
export function append(store: Store, event: LedgerEvent): void {
  if (hasEvent(store, event.id)) return;
  const { seq, hasBody } = insertEvent(store, event);
  project(store, hasBody ? event : { ...event, kind: 'erased' }, seq);
}

/**
 * Appends the events that `decide` returns under the write lock: all of them or none. What does
 * not fit in one batch is saved as a backlog in the same transaction, so a crash cannot lose it.
 */
export async function commit(store: Store, decide: () => LedgerEvent[]): Promise<void> {
  store.write(() => {
    const deadline = performance.now() + BATCH_MS;
    const events = decide();
    let next = 0;
    for (const event of events) {
      if (performance.now() > deadline) break;
      append(store, event);
      next += 1;
    }
    for (; next < events.length; next += BACKLOG_CHUNK) {
      const chunk = JSON.stringify(events.slice(next, next + BACKLOG_CHUNK));
      store.run('INSERT INTO backlog VALUES (NULL, ?)', chunk);
    }
  });
  await finishBacklog(store);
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
export async function inBatches(store: Store, step: () => boolean): Promise<void> {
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
  await inBatches(store, () => {
    const next = iterator.next();
    if (!next.done) work(next.value);
    return !next.done;
  });
}
