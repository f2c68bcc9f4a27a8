import { expect, test } from 'vitest';
import { piecesOf, surroundings } from './spans.ts';

test('a text is cut at its focus and its marks', () => {
  expect(piecesOf('So: at most 3 times. Go', [0, 23], [4, 20], [[12, 13]])).toEqual([
    { text: 'So: ', isFocus: false, isMarked: false },
    { text: 'at most ', isFocus: true, isMarked: false },
    { text: '3', isFocus: true, isMarked: true },
    { text: ' times.', isFocus: true, isMarked: false },
    { text: ' Go', isFocus: false, isMarked: false },
  ]);
});

test('a focus deep in a long text stays whole, between whole words', () => {
  const text = `${'before '.repeat(50)}THE RULE${' after'.repeat(50)}`;
  expect(text.slice(...surroundings(text, [350, 358], 20))).toBe('before THE RULE after');
});

test('a short text is shown whole, and a text without spaces is still cut', () => {
  expect(surroundings('Use pnpm.', undefined, 100)).toEqual([0, 9]);
  expect(surroundings('退'.repeat(500), undefined, 100)).toEqual([0, 100]);
});

test('many short lines count as a long text', () => {
  expect(surroundings('a\n'.repeat(40), undefined, 200)[1]).toBeLessThan(10);
});
