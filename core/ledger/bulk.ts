/** Appends a stream of events too long for a backlog. What it has appended stays if it is stopped. */
import { setTimeout as sleep } from 'node:timers/promises';
import { throwIfCancelled, type Context } from '../context.ts';
import { appendAll } from './commit.ts';
import type { LedgerEvent } from './events.ts';

/**
 * A commit rewrites every index page that it touched, so longer ones write less in all. But on a busy disk a waiting
 * writer takes over twice this, and it may take a second.
 */
const TRANSACTION_MS = 350;
/** SQLite has a waiting writer try again every 100 ms, so it is sure to find this gap. */
const GAP_MS = 105;
/** After each slice of this weight, the clock says whether another fits. */
const SLICE = 250;
const FIRST_SLICES = 4;
/** What these change fits in the page cache. A page that spills from it is written twice. */
const MOST_SLICES = 40;
const GROWTH = 1.5;
const PASSAGE_WEIGHT = 100;

function weightOf(event: LedgerEvent): number {
  if (event.kind === 'tombstone') return 1 + 10 * event.erases.length;
  return event.kind === 'passage' ? PASSAGE_WEIGHT : 1;
}

type Chunks = AsyncIterable<LedgerEvent[]> | Iterable<LedgerEvent[]>;

async function* slicesOf(chunks: Chunks): AsyncGenerator<LedgerEvent[]> {
  let [slice, weight] = [[] as LedgerEvent[], 0];
  for await (const chunk of chunks) {
    for (const event of chunk) {
      slice.push(event);
      weight += weightOf(event);
      if (weight < SLICE) continue;
      yield slice;
      [slice, weight] = [[], 0];
    }
  }
  if (slice.length > 0) yield slice;
}

/** Gives how many were new. */
export async function appendInBulk(
  context: Pick<Context, 'store' | 'signal'>,
  chunks: Chunks,
): Promise<number> {
  const { store } = context;
  const waiting: LedgerEvent[][] = [];
  let [wanted, count, freedAt] = [FIRST_SLICES, 0, -Infinity];
  /** Of a transaction's time. The rest goes to the search index and the commit. */
  let appendingShare = 0.5;

  const flush = async (): Promise<void> => {
    await sleep(Math.max(0, freedAt + GAP_MS - performance.now()));
    throwIfCancelled(context);
    // The log starts over only if all of it is copied, and another writer may have used the gap.
    store.get('PRAGMA wal_checkpoint(PASSIVE)');
    let [start, appendingMs, done] = [0, 0, 0];
    store.writeUnsynced(() => {
      start = performance.now();
      do {
        count += appendAll(store, waiting.shift() ?? []);
        [appendingMs, done] = [performance.now() - start, done + 1];
      } while (
        waiting.length > 0 &&
        appendingMs * (1 + 1 / done) < TRANSACTION_MS * appendingShare
      );
    });
    freedAt = performance.now();
    appendingShare = (appendingShare + appendingMs / (freedAt - start)) / 2;
    wanted = Math.min(done * GROWTH, MOST_SLICES);
    // It needs no write lock, so it makes use of the gap.
    store.get('PRAGMA wal_checkpoint(PASSIVE)');
  };

  const restore = store.tuneForBulk();
  try {
    for await (const slice of slicesOf(chunks)) if (waiting.push(slice) >= wanted) await flush();
    while (waiting.length > 0) await flush();
    return count;
  } finally {
    restore();
  }
}
