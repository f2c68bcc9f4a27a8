import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERSONAL, STATUSES } from '../../shared/model.ts';
import { lived, steps } from '../testing/histories.ts';
import { worldWith } from '../testing/world.ts';

test('totals and pages agree with the whole listing, after any history', async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (history) => {
      const world = await lived(history);
      for (const scopes of [undefined, [world.scope()], [PERSONAL], [world.scope(), PERSONAL]]) {
        for (const status of [undefined, ...STATUSES]) {
          const { memories, total } = await world.run('list', { scopes, status });
          expect(total).toBe(memories.length);
          for (const [offset, memory] of memories.entries())
            expect(
              (await world.run('list', { scopes, status, offset, limit: 1 })).memories,
            ).toEqual([memory]);
        }
        for (const time of world.store.column<number>('SELECT DISTINCT time FROM events')) {
          const then = await world.run('list', { scopes, asOf: new Date(time).toISOString() });
          expect(then.total).toBe(then.memories.length);
        }
        const { rows, total } = await world.run('inbox', { scopes });
        expect(total).toBe(rows.length);
        for (const [offset, row] of rows.entries())
          expect((await world.run('inbox', { scopes, offset, limit: 1 })).rows).toEqual([row]);
      }
      expect(await world.run('verify', {})).toMatchObject({ ok: true });
    }),
    { seed: 8, numRuns: 15 },
  );
});

test('a search in a small scope finds only what is there', async () => {
  const world = await worldWith();
  for (let index = 0; index < 20; index += 1) await world.add(`Deploy step ${index}`);
  await world.add('Deploy from home', { scope: PERSONAL });
  const typed = { scopes: [PERSONAL], search: 'depl', isTyping: true };
  expect(await world.run('list', typed)).toMatchObject({
    total: 1,
    memories: [{ text: 'Deploy from home' }],
  });
  expect(await world.run('list', { ...typed, status: 'revoked' })).toMatchObject({ total: 0 });
});

test('verify sees a wrong count, and rebuild puts it right', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' });
  world.store.run('UPDATE memory_counts SET count = 7');
  expect(await world.run('verify', {})).toMatchObject({ ok: false });
  expect(await world.run('rebuild', {})).toMatchObject({ ok: true });
  expect(await world.run('list', {})).toMatchObject({ total: 1 });
});

test('a comparison counts what it does not show', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' });
  await world.run('saveSnapshot', { name: 'before' });
  const ids = [];
  for (let index = 0; index < 6; index += 1) ids.push((await world.add(`Fact ${index}`)).id);
  await world.run('revoke', { ids: [ids[0]!] });
  await world.add('Elsewhere', { scope: PERSONAL });
  const input = { from: { snapshot: 'before' }, to: 'now' as const, scopes: [world.scope()] };
  expect(await world.run('diff', { ...input, limit: 2 })).toMatchObject({
    totals: { added: 5 },
    added: [{ text: 'Fact 5' }, { text: 'Fact 4' }],
  });
});
