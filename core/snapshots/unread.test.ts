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
  world.commit('Edit', new Date(start + HOUR_MS).toISOString());
  world.append('CLAUDE.md', LATER);
  vi.setSystemTime(start + 3 * HOUR_MS);
  utimesSync(world.path('CLAUDE.md'), new Date(), new Date());

  const time = new Date(start + 2 * HOUR_MS).toISOString();
  await world.run('rollBack', { scope: world.scope(), to: { time } });
  expect(world.read('CLAUDE.md')).toBe(EDITED);
});
