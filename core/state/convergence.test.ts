import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendAll } from '../ledger/commit.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import { decodeEvent, eventRows } from '../ledger/read.ts';
import { openScratchStore, type Store } from '../ledger/store.ts';
import { allowRefusal, lived, steps, take } from '../testing/histories.ts';
import type { World } from '../testing/world.ts';
import { rebuild, verify } from './integrity.ts';

const NEWS = `SELECT id, group_id, rank, news.scope, time FROM news JOIN memories ON row = memory_row
  ORDER BY id, group_id`;

const eventsOf = (store: Store) => Array.from(eventRows(store), decodeEvent) as LedgerEvent[];

async function replayed(world: World, events: LedgerEvent[], seed: number) {
  const store = openScratchStore();
  const [shuffled] = await fc.sample(fc.shuffledSubarray(events, { minLength: events.length }), {
    seed,
    numRuns: 1,
  });
  const offered = [...shuffled!, ...events.slice(0, 3)];
  const size = [1, 7, offered.length][seed - 1]!;
  for (let start = 0; start < offered.length; start += size)
    store.write(() => appendAll(store, offered.slice(start, start + size)));
  const inbox = store.all(NEWS);
  return { ...verify({ ...world.context, store }), inbox };
}

test('the state is the same for any order and batching of the events, and after a rebuild', async () => {
  await fc.assert(
    fc.asyncProperty(steps, fc.boolean(), async (history, isRepository) => {
      const world = await lived(history, isRepository);
      const live = verify(world.context);
      expect(live.problems).toEqual([]);
      const inbox = world.store.all(NEWS);
      for (const seed of [1, 2, 3])
        expect(await replayed(world, eventsOf(world.store), seed)).toEqual({ ...live, inbox });
      expect(await rebuild(world.context)).toEqual(live);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('the concurrent histories of two machines converge, even with events missing', async () => {
  await fc.assert(
    fc.asyncProperty(steps, steps, fc.nat(), async (first, second, missing) => {
      // `personal` is the scope that any two machines share.
      const worlds = [await lived([]), await lived([])];
      for (const [index, step] of [...first, ...second].entries()) {
        const world = worlds[index % 2]!;
        const personal = {
          ...world,
          add: (said: string, rest = {}) => world.add(said, { ...rest, scope: 'personal' }),
        };
        await take(personal, step).catch(allowRefusal);
      }
      const events = worlds.flatMap(({ store }) => eventsOf(store));
      for (const set of [events, events.toSpliced(missing % events.length, 1)]) {
        const one = await replayed(worlds[0]!, set, 1);
        expect(one.problems).toEqual([]);
        for (const seed of [2, 3]) expect(await replayed(worlds[0]!, set, seed)).toEqual(one);
      }
    }),
    { seed: 5, numRuns: 20 },
  );
});
