import { expect, test } from 'vitest';
import { idOf } from '../ledger/ids.ts';
import { archiveOf } from '../testing/snapshots.ts';
import { emptyWorld } from '../testing/world.ts';

/** Each memory gets every 900th. */
const writes = (length: number, padding = '') =>
  Array.from({ length }, (_, index) => ({
    kind: 'write',
    id: idOf(index),
    scope: 'personal',
    time: index,
    memory: idOf('memory', index % 900),
    actor: { kind: 'script' },
    supersedes: index < 900 ? [] : [idOf(index - 900)],
    type: 'fact',
    fields: { text: `Note ${index}${padding}` },
  }));

test('an import of several transactions counts each memory once, and has every event', async () => {
  const world = emptyWorld();
  world.write({ 'part.jsonl': archiveOf(writes(110)), 'whole.jsonl': archiveOf(writes(2345)) });
  await world.run('import', { path: world.path('part.jsonl'), trust: true });
  expect(await world.run('import', { path: world.path('whole.jsonl'), trust: true })).toMatchObject(
    { known: 110, events: 2235, added: 790, updated: 110 },
  );
  expect(await world.run('verify', {})).toMatchObject({ ok: true, events: 2345 });
  expect([await world.search('2344'), await world.search('1444')]).toEqual([['Note 2344'], []]);
});

test('an archive large enough for the compiled schema is refused for the same reason', async () => {
  const world = emptyWorld();
  const lines = writes(100, ' word'.repeat(18_000));
  world.write({ 'a.jsonl': archiveOf([...lines, { ...lines[0], supersedes: ['constructor'] }]) });
  await expect(world.run('import', { path: world.path('a.jsonl'), trust: true })).rejects.toThrow(
    'line 102 has a wrong or missing "supersedes.0"',
  );
});
