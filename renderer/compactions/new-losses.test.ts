import { expect, test } from 'vitest';
import { watchLosses } from './new-losses.ts';

test('a loss is news once, after a compaction of a live session', () => {
  const watch = watchLosses();
  const see = (compactionCount: number, pendingCount: number, isLive = true) =>
    watch([{ id: 'a', harnessName: 'Codex', isLive, compactionCount, pendingCount }]).length;
  expect({
    atStart: see(1, 2),
    dismissed: see(1, 1),
    undone: see(1, 2),
    compacted: see(2, 2),
    counted: see(2, 3),
    again: see(2, 3),
    notLive: see(3, 4, false),
  }).toEqual({
    atStart: 0,
    dismissed: 0,
    undone: 0,
    compacted: 0,
    counted: 1,
    again: 0,
    notLive: 0,
  });
});
