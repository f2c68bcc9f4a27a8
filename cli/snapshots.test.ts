import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { lastSeq } from '../core/ledger/read.ts';
import { storeFile } from '../core/ledger/store-errors.ts';
import { archiveOf, exportOf, filesHolding } from '../core/testing/snapshots.ts';
import { emptyWorld, worldWith } from '../core/testing/world.ts';
import { COMMAND, commandIn, startServer } from './testing/command.ts';

test('a person names a moment, compares, rolls back, and carries the store to a clone', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use npm for scripts\n' }, { isRepository: true });
  const { run, json } = commandIn(world);
  await run('snapshot', 'friday');
  await run('export', '--out', 'friday.json', '--format', 'json');
  await run('correct', (await world.find('npm')).id, '--content', 'Use pnpm for scripts');
  await run('add', '--type', 'fact', '--content', 'Logs go to stderr');

  expect((await run('diff', 'friday')).out).toMatch(
    /Added \(1\)\n.*Logs go.*\n\nChanged \(1\)\n.*\n +- Use npm.*\n +\+ Use pnpm/,
  );
  expect(await json('diff', 'friday.json', 'now')).toEqual(await json('diff', 'friday', 'now'));
  expect((await run('diff', 'someday', 'now')).code).toBe(2);
  await run('export', '--out', '../all.jsonl');
  expect((await run('rollback', 'friday', '--dry-run')).out).toMatch(
    /Would revoke 1 memory[^]*Nothing was changed/,
  );
  await run('rollback', 'friday');
  expect(world.read('CLAUDE.md')).toBe('- Use npm for scripts\n');

  const other = emptyWorld();
  other.git('clone', '--quiet', world.project, '.');
  const there = commandIn(other);
  expect((await there.run('import', world.path('../all.jsonl'))).out).toMatch(
    /added 2 memories in shop[^]*--trust/,
  );
  await there.run('import', world.path('../all.jsonl'), '--trust');
  expect(await there.json('list')).toMatchObject([
    { text: 'Logs go to stderr' },
    { status: 'corrected' },
  ]);
  expect(other.git('status', '--porcelain')).toBe('');
});

test('pasted lines are imported into the project, after a preview', async () => {
  const world = await worldWith();
  const { pipe } = commandIn(world);
  expect(pipe('- Likes tea\n- Works late\n', 'import', '-', '--dry-run').out).toMatch(
    /would add 2 memories in shop/,
  );
  expect(await world.texts()).toEqual([]);
  pipe('- Likes tea\n- Works late\n', 'import', '-');
  expect(await world.texts()).toEqual(['Likes tea', 'Works late']);
});

test('what would overwrite, erase or register by accident is refused', async () => {
  const world = emptyWorld();
  const { run } = commandIn(world);
  world.write({ 'out.jsonl': 'good', 'list.txt': 'Likes tea\n' });
  expect((await run('export', '--no-personal', '--out', 'out.jsonl')).err).toMatch(/no project/);
  expect(world.read('out.jsonl')).toBe('good');
  expect((await run('export', '--out', 'out.jsonl')).err).toMatch(/not an earlier export.*--force/);
  expect(world.read('out.jsonl')).toBe('good');
  expect((await run('export', '--format', 'csv', '--out', 'out.jsonl', '--force')).code).toBe(0);
  expect((await run('export', '--out', 'out.jsonl')).code).toBe(0);
  expect((await run('snapshot', '--forget')).code).toBe(2);
  expect((await run('import', 'list.txt', '--dry-run')).out).toMatch(/no project yet/);
  expect(world.store.column('SELECT project FROM checkouts')).toEqual([]);

  const other = await worldWith();
  const { id } = await other.add('The door code is written on the fridge');
  await run('import', (await exportOf(other)).path, '--trust');
  await other.run('purge', { id });
  const withPurge = (await exportOf(other)).path;
  expect((await run('import', withPurge, '--trust')).err).toMatch(/--yes/);
  expect(await world.texts()).toHaveLength(1);
  await run('import', withPurge, '--trust', '--yes');
  expect(await world.texts()).toEqual([]);
});

test('a purge needs a yes, and a person', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Quokkaberg closes in March\n' });
  const { id } = await world.find('Quokkaberg');
  const { run } = commandIn(world);
  expect(await run('purge', id)).toMatchObject({
    code: 1,
    err: expect.stringMatching(/CLAUDE.md \(memory file\)[^]*--yes/),
  });
  expect(
    (await commandIn(world, { env: { CLAUDECODE: '1' } }).run('purge', id, '--yes')).code,
  ).toBe(1);
  expect(await world.texts()).toHaveLength(1);
  expect((await run('purge', id, '--yes')).out).not.toContain('Quokkaberg');
  expect(filesHolding(world, 'quokka')).toEqual([]);
});

test('an import that is killed is shown as unfinished, and finishes when run again', async () => {
  const world = emptyWorld();
  const writes = Array.from({ length: 8000 }, (_, index) => ({
    kind: 'write',
    id: `e${index}`,
    scope: 'personal',
    time: index,
    memory: index.toString(16),
    actor: { kind: 'script' },
    supersedes: [],
    type: 'fact',
    fields: { text: `Fact ${index}` },
  }));
  world.write({ 'a.jsonl': archiveOf(writes) });
  const child = spawn(process.execPath, [COMMAND, 'import', 'a.jsonl', '--trust'], {
    env: world.env,
    cwd: world.project,
  });
  await vi.waitUntil(() => lastSeq(world.store) > 0, { interval: 5, timeout: 20_000 });
  child.kill('SIGKILL');
  await once(child, 'exit');

  const { run, json } = commandIn(world);
  expect(await run('verify')).toMatchObject({
    code: 0,
    err: expect.stringMatching(/unfinished.*a\.jsonl again with --trust/),
  });
  await run('import', 'a.jsonl', '--trust');
  expect(await json('verify')).toMatchObject({ ok: true, events: 8000 });
  expect((await run('verify')).err).toBe('');
});

test('the server exports on a thread of its own, and recovers a damaged store without a restart', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  world.store.close();
  writeFileSync(storeFile(world.store.folder), 'ruined '.repeat(999));
  const { call } = await startServer(world);
  expect(await call('list')).toMatchObject({ error: { code: 'store-damaged' } });
  expect((await call('backups')).value).toHaveLength(1);
  expect((await call('recover')).ok).toBe(true);
  expect(await call('export', { out: world.path('a.csv'), format: 'csv' })).toMatchObject({
    value: { count: 1 },
  });
  expect(readdirSync(world.project)).toEqual(['CLAUDE.md', 'a.csv']);
});

test('a comparison and an export have the edits that no scan has read', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use npm for scripts\n' });
  const { run, json } = commandIn(world);
  await run('snapshot', 'friday');
  world.append('CLAUDE.md', '- Sign every tag\n');
  expect(await json('diff', 'friday')).toMatchObject({ added: [{ text: 'Sign every tag' }] });
  world.append('CLAUDE.md', '- Logs go to stderr\n');
  expect(await json('export', '--out', '../a.json', '--format', 'json')).toMatchObject({
    count: 3,
  });
});

test('options and files that do not go together are refused', async () => {
  const [world, other] = [await worldWith(), await worldWith()];
  const { run } = commandIn(world);
  const theirs = other.path('../b.jsonl');
  await commandIn(other).run('export', '--no-personal', '--out', theirs);
  await run('export', '--no-personal', '--out', '../a.jsonl');
  for (const [words, cause] of [
    [['diff', '../a.jsonl', theirs], 'different projects'],
    [['import', theirs, '--personal'], 'own scopes'],
    [['list', '--all', '--project', '.'], 'not both'],
    [['add', '--type', 'fact', '--content', 'One', '--field', 'text=Two'], 'own text'],
  ] as const)
    expect(await run(...words)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
});

test('a verdict reaches the clone that it is given in, though no scan has read that', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use npm\n- Use tabs\n' }, { isRepository: true });
  world.git('clone', '--quiet', '.', '../clone');
  await commandIn(world, { cwd: world.path('../clone') }).run(
    'revoke',
    (await world.find('tabs')).id,
  );
  expect([world.read('CLAUDE.md'), world.read('../clone/CLAUDE.md')]).toEqual([
    '- Use npm\n',
    '- Use npm\n',
  ]);
});
