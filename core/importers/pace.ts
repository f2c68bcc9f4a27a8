/** Reading a large store takes minutes, and a request to cancel arrives only through the event loop. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { throwIfCancelled, type Context } from '../context.ts';

/** Maps the items, telling how far it is and stopping if asked to. */
export type Pace = <Item, Result>(
  label: string,
  items: Item[],
  work: (item: Item, index: number) => Result,
) => Promise<Result[]>;

export const READING = 'Reading the source';

const PAUSE_EVERY_MS = 100;

export function paceOf(context: Pick<Context, 'progress' | 'signal'>): Pace {
  let pausedAt = -Infinity;
  return async (label, items, work) => {
    const results = [];
    for (const [done, item] of items.entries()) {
      if (performance.now() - pausedAt > PAUSE_EVERY_MS) {
        context.progress?.({ label, done, total: items.length });
        await nextTurn();
        throwIfCancelled(context);
        pausedAt = performance.now();
      }
      results.push(work(item, done));
    }
    return results;
  };
}
