import { expect, test } from 'vitest';
import { healthWorld } from '../testing/health.ts';
import { exportOf } from '../testing/snapshots.ts';

const FILES = {
  'CLAUDE.md': '- Ring\x07 the \x1b[1mbell.\r\n- Use\x9b pnpm.\r\n- Keep\ttabs.\r\n',
};

test('a CSV spells out control characters', async () => {
  const { text } = await exportOf(await healthWorld(FILES), { format: 'csv' });
  expect(text).toContain('Ring‹U+0007› the ‹U+001B›[1mbell.');
  expect(text).not.toMatch(/(?![\t\r\n])\p{Cc}/u);
});

test('the finding of hidden text counts and removes control characters', async () => {
  const world = await healthWorld(FILES);
  expect((await world.messages('hidden-text')).sort()).toEqual([
    expect.stringContaining('1 invisible character,'),
    expect.stringContaining('2 invisible characters'),
  ]);
  await world.fix('hidden-text');
  await world.fix('hidden-text');
  expect(world.read('CLAUDE.md')).toBe('- Ring the [1mbell.\r\n- Use pnpm.\r\n- Keep\ttabs.\r\n');
});
