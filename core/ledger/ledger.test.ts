import Database from 'better-sqlite3';
import { mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeOf } from '../memories/add.ts';
import { emptyWorld, worldWith } from '../testing/world.ts';
import { appendAll, finishBacklog } from './commit.ts';
import { storeFile } from './store-errors.ts';
import { openStore } from './store.ts';

test.each([
  'UPDATE events SET time = 0',
  'DELETE FROM events',
  "UPDATE bodies SET json = '{}'",
  'DELETE FROM bodies',
])('%s is refused', async (sql) => {
  const { store } = await worldWith({ 'CLAUDE.md': '- One\n' });
  expect(() => store.run(sql)).toThrow(/append-only|tombstone/);
});

test.each([
  ['events_no_update', 'UPDATE events SET time = 0 WHERE seq = 2', 'chain breaks at event 2'],
  ['events_no_delete', 'DELETE FROM events WHERE seq = 2', 'chain breaks at event 3'],
  [
    'bodies_no_update',
    "UPDATE bodies SET json = replace(json, 'One', 'Uno')",
    'event 3 was changed',
  ],
  ['bodies_no_delete', 'DELETE FROM bodies WHERE seq = 3', 'event 3 is missing'],
])('verify notices tampering past %s, and rebuild refuses', async (trigger, sql, problem) => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  world.store.run(`DROP TRIGGER ${trigger}`);
  world.store.run(sql);
  expect(await world.run('verify', {})).toMatchObject({
    ok: false,
    problems: [expect.stringContaining(problem)],
  });
  await expect(world.run('rebuild', {})).rejects.toMatchObject({ code: 'store-damaged' });
});

test.each([
  "UPDATE memories SET status = 'approved'",
  'DELETE FROM memories',
  'DELETE FROM states',
  'DELETE FROM search',
  "UPDATE states SET json = replace(json, 'One', 'Uno')",
])('rebuild repairs %s', async (sql) => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n- Two\n' });
  const sound = await world.run('verify', {});
  world.store.run(sql);
  expect((await world.run('verify', {})).ok).toBe(false);
  expect(await world.run('rebuild', {})).toEqual(sound);
  expect(await world.search('one')).toEqual(['One']);
});

test('reading the same files again adds nothing', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' }, { isRepository: true });
  const before = await world.run('verify', {});
  await world.scan();
  expect(await world.run('verify', {})).toEqual(before);
});

test('the ledger holds no absolute path, and only its owner can read it', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n', '~/.claude/CLAUDE.md': '- Two\n' });
  await world.run('revoke', { ids: (await world.list()).map(({ id }) => id) });
  expect(world.store.column<string>('SELECT json FROM bodies').join()).not.toContain(world.folder);
  expect(
    [world.store.folder, storeFile(world.store.folder)].map((path) => statSync(path).mode & 0o777),
  ).toEqual([0o700, 0o600]);
});

test.each([
  ['after', [[0], [1]]],
  ['before', [[1], [0]]],
  ['in one batch after', [[0, 1]]],
  ['in one batch before', [[1, 0]]],
])('a tombstone %s its event erases it, and the chain still verifies', async (_, batches) => {
  const world = await worldWith();
  const write = writeOf(world.context, world.scope(), {
    type: 'fact',
    fields: { text: 'Private matter' },
  });
  const tombstone = {
    kind: 'tombstone' as const,
    id: 't',
    scope: write.scope,
    time: 1,
    erases: [write.id],
  };
  for (const batch of batches)
    world.store.write(() =>
      appendAll(
        world.store,
        batch.map((index) => [write, tombstone][index]!),
      ),
    );
  expect(await world.search('private')).toEqual([]);
  expect(
    world.store.column('SELECT json FROM bodies UNION SELECT json FROM states').join(),
  ).not.toContain('Private');
  expect((await world.run('verify', {})).ok).toBe(true);
});

test('a backlog that a crash left behind is finished', async () => {
  const world = await worldWith();
  const write = writeOf(world.context, world.scope(), {
    type: 'fact',
    fields: { text: 'Acknowledged' },
  });
  world.store.run('INSERT INTO backlog VALUES (NULL, ?)', JSON.stringify([write]));
  await finishBacklog(world.store);
  expect(await world.texts()).toEqual(['Acknowledged']);
});

test('temporary data stays in memory only during a write, even one that fails', () => {
  const { store } = emptyWorld();
  const isInMemory = () => store.value('SELECT * FROM pragma_temp_store') === 2;
  expect([store.write(isInMemory), isInMemory()]).toEqual([true, false]);
  expect(() => store.write(() => store.run('DELETE FROM absent'))).toThrow('no such table');
  expect(isInMemory()).toBe(false);
});

describe('a store is refused, untouched, with a way forward', () => {
  const withSql = (sql: string) => (file: string) => new Database(file).exec(sql).close();
  test.each([
    ['newer', true, withSql('PRAGMA user_version = 99'), /newer Memoscope.*Update/],
    [
      'cut short',
      true,
      (file: string) => truncateSync(file, 9000),
      /corrupt.*no backup.*move the folder .* aside/,
    ],
    [
      'not a database',
      false,
      (file: string) => writeFileSync(file, 'text '.repeat(500)),
      /corrupt.*no backup.*move the folder .* aside/,
    ],
    ["another program's", false, withSql('CREATE TABLE notes (text)'), /not a Memoscope store/],
  ])('when it is %s', (_, isOurs, damage, message) => {
    const folder = emptyWorld().path('store');
    mkdirSync(folder);
    if (isOurs) openStore(folder).close();
    damage(storeFile(folder));
    const before = readFileSync(storeFile(folder));
    expect(() => openStore(folder)).toThrow(message);
    expect(readFileSync(storeFile(folder)).equals(before)).toBe(true);
  });
});
