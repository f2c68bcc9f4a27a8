import { closeSync, openSync, readdirSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../shared/time.ts';
import { storeFile } from '../ledger/store-errors.ts';
import { openContext } from '../open-context.ts';
import { call } from '../operations.ts';
import { hashOf } from '../testing/snapshots.ts';
import { worldWith, type World } from '../testing/world.ts';
import { backupFolder } from './files.ts';

function reopened({ context: { environment, caller } }: World) {
  const { context, close } = openContext({ environment, caller });
  onTestFinished(close);
  return context;
}

test('a scan makes one backup a day, and a few recent and weekly ones are kept', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  await world.scan();
  const [first, ...others] = await world.run('backups', {});
  expect([first?.reason, others]).toEqual(['daily', []]);

  for (let days = 1; days <= 60; days += 1) {
    const stamp = new Date(Date.now() - days * DAY_MS).toISOString().replaceAll(':', '-');
    writeFileSync(
      join(backupFolder(world.store.folder), `${stamp}-${days === 50 ? 'upgrade' : 'daily'}.db`),
      '',
    );
  }
  await world.run('backUp', {});
  const kept = await world.run('backups', {});
  expect(kept.length).toBeLessThanOrEqual(6);
  expect(kept.at(-1)?.reason).toBe('upgrade');
  expect(Date.now() - Date.parse(kept.at(-2)!.time)).toBeGreaterThan(7 * DAY_MS);
});

test('a store that is no database any more is recovered from the newest sound backup', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  await world.run('approve', { ids: [(await world.add('Only in the store')).id] });
  const [hash, sound] = [await hashOf(world), await world.run('backUp', {})];
  const unsound = await world.run('backUp', {});
  world.store.close();
  for (const path of [storeFile(world.store.folder), unsound!.path])
    writeFileSync(path, 'ruined '.repeat(999));

  await expect(call(reopened(world), 'list', {})).rejects.toThrow(/memoscope recover/);
  expect(await call(reopened(world), 'recover', {})).toMatchObject({ backup: sound, salvaged: 0 });
  const context = reopened(world);
  expect(await call(context, 'verify', {})).toMatchObject({ ok: true, stateHash: hash });
  expect(context.store.value('PRAGMA journal_mode')).toBe('wal');
});

test('what came after the backup is salvaged where its pages can be read', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  world.append('CLAUDE.md', '- Two\n');
  await world.scan();
  await world.run('revoke', { ids: [(await world.add('Newer than the backup')).id] });
  const hash = await hashOf(world);
  const page = world.store.value<number>(
    "SELECT rootpage FROM sqlite_schema WHERE name = 'memories'",
  )!;
  world.store.close();
  const file = openSync(storeFile(world.store.folder), 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (page - 1) * 4096);
  closeSync(file);

  expect((await call(reopened(world), 'recover', {})).salvaged).toBe(4);
  const context = reopened(world);
  await call(context, 'scan', {});
  expect(await call(context, 'verify', {})).toMatchObject({ ok: true, stateHash: hash, events: 7 });
});

test('a program that still has the old store open cannot write to it', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  await expect(call(reopened(world), 'recover', {})).rejects.toThrow(/is sound/);
  await call(reopened(world), 'recover', { backup: (await world.run('backups', {}))[0]!.id });
  await expect(world.add('Would be lost')).rejects.toThrow(/was replaced/);
});

test('without a sound backup, nothing is changed', async () => {
  const world = await worldWith();
  world.store.close();
  writeFileSync(storeFile(world.store.folder), 'ruined');
  await expect(call(reopened(world), 'recover', {})).rejects.toThrow(
    /no sound backup.*start afresh/,
  );
  expect(world.read(storeFile(world.store.folder))).toBe('ruined');
});

test('a store that was emptied or deleted is not taken for a new one while it has backups', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  world.store.close();
  rmSync(storeFile(world.store.folder));
  await expect(call(reopened(world), 'scan', {})).rejects.toThrow(/empty or was deleted/);
  expect((await call(reopened(world), 'recover', {})).setAside).toBeNull();
  expect(readdirSync(backupFolder(world.store.folder)).join()).not.toContain('damaged');
  expect((await call(reopened(world), 'list', {})).total).toBe(1);
});

test('a store of a newer version is not taken for a damaged one', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  world.store.run('PRAGMA user_version = 999');
  await expect(call(reopened(world), 'recover', {})).rejects.toMatchObject({ code: 'store-newer' });
});

test('what was excluded after the last backup stays excluded, though nothing can be salvaged', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  await world.run('configure', { exclusions: ['CLAUDE.md'] });
  world.store.close();
  writeFileSync(storeFile(world.store.folder), 'ruined');
  await call(reopened(world), 'recover', {});
  expect((await call(reopened(world), 'settings', {})).exclusions).toEqual(['CLAUDE.md']);
});
