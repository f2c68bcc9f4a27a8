/** With the window closed, files change long before they are read. A roll-back must not take that for news. */
import { utimesSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { emptyWorld, worldWith } from '../testing/world.ts';

const FILE = '- Use npm for scripts\n- Deploy on Tuesdays\n- Keep commits small\n';
const EDITED = '- Use pnpm for scripts\n- Keep commits small\n- Sign every tag\n';
const HOUR_MS = 3_600_000;
const LATER = '- Logs go to stderr\n';

test('a snapshot has the edits that no scan had read', async () => {
  const world = await worldWith({ 'CLAUDE.md': FILE });
  world.write({ 'CLAUDE.md': EDITED });
  await world.run('saveSnapshot', { name: 'before' });
  world.append('CLAUDE.md', LATER);
  await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'before' } });
  expect(world.read('CLAUDE.md')).toBe(EDITED);
});

test('a project that is first scanned after a snapshot keeps its older lines', async () => {
  const world = emptyWorld();
  world.write({ 'CLAUDE.md': FILE });
  world.git('init', '--quiet');
  world.commit('Start', '2026-01-05T10:00:00Z');
  await world.run('saveSnapshot', { name: 'before' });
  await world.scan();
  world.append('CLAUDE.md', LATER);
  await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'before' } });
  expect(world.read('CLAUDE.md')).toBe(FILE);
});

test('what was committed before a time stays, though it was read afterwards', async () => {
  const world = await worldWith({ 'CLAUDE.md': FILE }, { isRepository: true });
  const start = Date.now();
  onTestFinished(() => void vi.useRealTimers());
  world.write({ 'CLAUDE.md': EDITED });
  world.commit('Edit');
  world.append('CLAUDE.md', LATER);
  vi.setSystemTime(start + 2 * HOUR_MS);
  utimesSync(world.path('CLAUDE.md'), new Date(), new Date());

  const time = new Date(start + HOUR_MS).toISOString();
  await world.scan();
  const { totals } = await world.run('diff', { from: { time }, to: 'now' });
  expect(totals).toEqual({ added: 1, changed: 0, revoked: 0, reviewed: 0 });
  await world.run('rollBack', { scope: world.scope(), to: { time } });
  expect(world.read('CLAUDE.md')).toBe(EDITED);
});

test('an edit is not dated by a branch switch that was switched back', async () => {
  const world = await worldWith({ 'CLAUDE.md': FILE }, { isRepository: true });
  world.git('branch', 'old');
  world.append('CLAUDE.md', LATER);
  world.commit('More');
  await world.scan();
  for (const branch of ['old', 'main']) world.git('switch', '--quiet', branch);
  const start = Date.now();
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(start + 2 * HOUR_MS);
  world.write({ 'CLAUDE.md': FILE });
  utimesSync(world.path('CLAUDE.md'), new Date(), new Date());
  await world.scan();

  const from = { time: new Date(start + HOUR_MS).toISOString() };
  expect((await world.run('diff', { from, to: 'now' })).totals.revoked).toBe(1);
});

test('a line that only another branch has comes back in the store, and the roll-back says so', async () => {
  const world = emptyWorld();
  world.write({ 'CLAUDE.md': FILE });
  world.git('init', '--quiet', '--initial-branch=main');
  world.commit('Start');
  world.git('switch', '--quiet', '--create', 'short');
  world.write({ 'CLAUDE.md': '- Use npm for scripts\n- Keep commits small\n' });
  world.commit('Shorten');
  world.git('switch', '--quiet', 'main');
  await world.scan();
  await world.run('saveSnapshot', { name: 'before' });
  world.git('switch', '--quiet', 'short');
  const { files } = await world.run('rollBack', {
    scope: world.scope(),
    to: { snapshot: 'before' },
  });
  expect(files).toMatchObject([{ result: 'skipped', cause: expect.stringContaining('branch') }]);
});
