/** The one way into the ledger. State changes in the transaction of the append. */
import { setTimeout as sleep } from 'node:timers/promises';
import { censored } from '../purging/censor.ts';
import { purgedIn } from '../purging/purged.ts';
import { project } from '../state/projection.ts';
import { addToChain } from './chain.ts';
import type { LedgerEvent } from './events.ts';
import type { Store } from './store.ts';

/** Leaves room for the search index and the sync to disk within the 50 ms that anyone may hold the write lock. */
const BATCH_MS = 15;
/** Other writers poll for the lock, so they need a gap to find it free. */
export const PAUSE_MS = 4;
const CHUNK = 20;

/** Appends the event unless the ledger has it. Call it inside `store.write`. */
export function append(store: Store, event: LedgerEvent): void {
  appendAll(store, [event]);
}

/** The same for many, saving each memory once. Gives how many were new. */
export function appendAll(store: Store, events: LedgerEvent[]): number {
  let [start, count] = [0, 0];
  for (const [index, { kind }] of events.entries()) {
    // A tombstone decides what becomes of the events after it.
    if (kind !== 'tombstone' && index < events.length - 1) continue;
    const added = addToChain(store, admitted(store, events.slice(start, index + 1)));
    project(store, added);
    [start, count] = [index + 1, count + added.length];
  }
  return count;
}

/** Whatever its route, nothing that was purged gets in again. */
function admitted(store: Store, events: LedgerEvent[]): LedgerEvent[] {
  const purged = purgedIn(store);
  return purged ? events.flatMap((event) => censored(purged, event) ?? []) : events;
}

/**
 * Appends all of the events or none. Many are first saved as a backlog in one transaction, so a
 * crash cannot lose the rest. `alongside` runs in that transaction, and calls it off with false.
 */
export async function commit(
  store: Store,
  offered: LedgerEvent[],
  alongside = (): boolean => true,
): Promise<boolean> {
  // The backlog is on disk too.
  const events = offered.length > CHUNK ? admitted(store, offered) : offered;
  const chunks: string[] = [];
  for (let start = CHUNK; start < events.length; start += CHUNK) {
    chunks.push(JSON.stringify(events.slice(start, start + CHUNK)));
  }
  const isCommitted = store.write(() => {
    if (!alongside()) return false;
    appendAll(store, events.slice(0, CHUNK));
    for (const chunk of chunks) store.run('INSERT INTO backlog VALUES (NULL, ?)', chunk);
    return true;
  });
  await finishBacklog(store);
  return isCommitted;
}

/** A second loop would fill the first one's pauses, and leave other writers no gap. */
const draining = new WeakMap<Store, Promise<void>>();

export async function finishBacklog(store: Store): Promise<void> {
  while (store.value('SELECT 1 FROM backlog') !== undefined) {
    if (!draining.has(store))
      draining.set(
        store,
        drain(store).finally(() => draining.delete(store)),
      );
    await draining.get(store);
  }
}

function drain(store: Store): Promise<void> {
  return inBatches(store, () => {
    const chunk = store.value<string>(
      'DELETE FROM backlog WHERE position = (SELECT min(position) FROM backlog) RETURNING events',
    );
    appendAll(store, JSON.parse(chunk ?? '[]') as LedgerEvent[]);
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
  let next = iterator.next();
  if (next.done) return;
  await inBatches(store, () => {
    work(next.value as Item);
    next = iterator.next();
    return !next.done;
  });
}
