import { expect, test } from 'vitest';
import type { Compaction, Trigger } from '../../shared/session-views.ts';
import { columnNumbers, stretchesOf } from './stretches.ts';

function compactionsOf(...triggers: Trigger[]): Compaction[] {
  return triggers.map((trigger, index) => ({
    number: index + 1,
    record: String(index),
    time: '2026-01-01T00:00:00.000Z',
    trigger,
    tokensBefore: 90,
    tokensAfter: 10,
    summary: 'none',
    caveat: null,
  }));
}

test('a few trims, and any number of summaries, each keep their column', () => {
  expect(columnNumbers(compactionsOf('budget', 'budget', 'window'))).toEqual([1, 2, 3]);
  expect(columnNumbers(compactionsOf('auto', 'auto', 'auto', 'summary', 'summary'))).toHaveLength(
    5,
  );
});

test('many trims in a row are one stretch and one column, up to a summary', () => {
  const compactions = compactionsOf('window', 'cleared', 'window', 'summary', 'window', 'window');
  expect(columnNumbers(compactions)).toEqual([3, 4, 6]);
  const usage = [0, 1, 2, 3, 4, 5, 6].map((after) => ({ time: '', tokens: after + 1, after }));
  expect(stretchesOf({ compactions, usage }).map(({ tokens }) => tokens)).toEqual([
    [1, 2, 3, 90],
    [10, 4, 90],
    [10, 5, 6, 90],
    [10, 7],
  ]);
});
