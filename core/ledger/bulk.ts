/** Appends a stream of events too long for a backlog. What it has appended stays if it is stopped. */
import { setTimeout as sleep } from 'node:timers/promises';
import { throwIfCancelled, type Context } from '../context.ts';
import { appendAll } from './commit.ts';
import type { LedgerEvent } from './events.ts';

/** A commit rewrites every index page that it touched, so short ones would take several times as long. */
const TRANSACTION_MS = 280;
/** SQLite has a waiting writer try again every 100 ms, so it is sure to find this gap. */
const GAP_MS = 105;
const FIRST_SIZE = 1000;
const SMALLEST = 100;
const GROWTH = 1.5;
/** Bounds a transaction when light events give way to heavy ones. */
const PASSAGE_WEIGHT = 100;

function weightOf(event: LedgerEvent): number {
  if (event.kind === 'tombstone') return 1 + 10 * event.erases.length;
  return event.kind === 'passage' ? PASSAGE_WEIGHT : 1;
}

/** Gives how many were new. */
export async function appendInBulk(
  context: Pick<Context, 'store' | 'signal'>,
  chunks: AsyncIterable<LedgerEvent[]> | Iterable<LedgerEvent[]>,
): Promise<number> {
  const { store } = context;
  let [batch, weight, size, count, freedAt] = [[] as LedgerEvent[], 0, FIRST_SIZE, 0, -Infinity];

  const flush = async (): Promise<void> => {
    await sleep(Math.max(0, freedAt + GAP_MS - performance.now()));
    throwIfCancelled(context);
    // The log starts over only if all of it is copied, and another writer may have used the gap.
    store.get('PRAGMA wal_checkpoint(PASSIVE)');
    const start = performance.now();
    count += store.writeUnsynced(() => appendAll(store, batch));
    freedAt = performance.now();
    size = Math.max(
      SMALLEST,
      Math.min(weight * GROWTH, (weight * TRANSACTION_MS) / (freedAt - start)),
    );
    [batch, weight] = [[], 0];
    // It needs no write lock, so it makes use of the gap.
    store.get('PRAGMA wal_checkpoint(PASSIVE)');
  };

  const restore = store.tuneForBulk();
  try {
    for await (const chunk of chunks) {
      for (const event of chunk) {
        batch.push(event);
        weight += weightOf(event);
        if (weight >= size) await flush();
      }
    }
    if (batch.length > 0) await flush();
    return count;
  } finally {
    restore();
  }
}
