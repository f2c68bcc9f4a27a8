import { expect, test } from 'vitest';
import { createTurns } from './turns.ts';

test('a call that is superseded while it waits is never made', async () => {
  const takeTurn = createTurns();
  const slow = Promise.withResolvers<void>();
  const superseded = new AbortController();
  const wanted = new AbortController().signal;
  const made: string[] = [];
  const task = (search: string) => () => {
    made.push(search);
    return slow.promise;
  };

  const turns = [
    takeTurn('list', wanted, task('c')),
    takeTurn('list', superseded.signal, task('ce')),
    takeTurn('list', wanted, task('cents')),
  ];
  await takeTurn('show', wanted, () => Promise.resolve());
  expect(made).toEqual(['c']);

  superseded.abort();
  slow.resolve();
  await Promise.allSettled(turns);
  expect(made).toEqual(['c', 'cents']);
});
