import Database from 'better-sqlite3';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { listBackups } from '../../backups/files.ts';
import type { Context } from '../../context.ts';
import { call } from '../../operations.ts';
import { emptyWorld } from '../../testing/world.ts';
import { storeFile } from '../store-errors.ts';
import { openStore } from '../store.ts';
import { migration001 } from './001-ledger.ts';

/** Written by version 0.1.0, with the hash and the inbox that it gave. */
const FORMAT_1 = JSON.parse(
  readFileSync(join(import.meta.dirname, 'format-1.fixture.json'), 'utf8'),
);

test('a store of format 1 opens whole, with the same state and inbox', async () => {
  const world = emptyWorld();
  const folder = join(world.folder, 'old');
  mkdirSync(folder);
  const old = new Database(storeFile(folder));
  old.exec(`${migration001}; PRAGMA user_version = 1; PRAGMA application_id = ${0x4d454d4f}`);
  old.exec(FORMAT_1.rows.join('\n'));
  old.close();

  const store = openStore(folder);
  onTestFinished(() => store.close());
  const context = { ...world.context, store };
  expect(await call(context, 'verify', {})).toMatchObject({
    ok: true,
    stateHash: FORMAT_1.stateHash,
  });
  const { rows } = await call(context, 'inbox', {});
  expect(rows.map(({ reason, text }) => [reason, text])).toEqual(FORMAT_1.inbox);
});

/** Of the store of format 4 that version 0.2.0 wrote, and of the archive of it. */
const FORMAT_4_HASH = 'bf482df6a6216bad1daee5394cb956416fe584c5a70fe94d9f9d1a1cbd168a99';

async function expectFormat4Content(context: Context) {
  expect(await call(context, 'verify', {})).toMatchObject({ ok: true, stateHash: FORMAT_4_HASH });
  const [memory] = (await call(context, 'list', { search: 'invoices' })).memories;
  expect((await call(context, 'why', { id: memory!.id })).chain).toMatchObject([
    { kind: 'prompt' },
    { kind: 'call' },
  ]);
  const [receipt] = await call(context, 'receipts', {});
  expect(receipt?.items[0]).toMatchObject({ text: 'Never deploy on Fridays.', pending: true });
}

function openFixture(name: string) {
  const world = emptyWorld();
  const folder = join(world.folder, 'old');
  mkdirSync(folder);
  writeFileSync(storeFile(folder), gunzipSync(readFileSync(join(import.meta.dirname, name))));
  const store = openStore(folder);
  onTestFinished(() => store.close());
  return { folder, context: { ...world.context, store } };
}

test('a store of format 4 opens whole, after a backup of it as it was', async () => {
  const { folder, context } = openFixture('format-4.fixture.db.gz');
  await expectFormat4Content(context);

  const [backup] = listBackups(folder);
  const copy = new Database(backup?.path, { readonly: true });
  onTestFinished(() => void copy.close());
  expect([backup?.reason, copy.pragma('user_version', { simple: true })]).toEqual(['upgrade', 4]);
});

test.each([
  [6, 'dec276fb59b960f9981b77351e939363e1bc75a9f0bc9de8e49258c727cfb664'],
  [7, 'e78876bdddd17bb02b9325bb19682edc9a19cfcca23d449332eca52eed144874'],
])(
  'a store of format %i opens whole, with its purge, snapshot and proxied session',
  async (format, stateHash) => {
    const { context } = openFixture(`format-${format}.fixture.db.gz`);
    expect(await call(context, 'verify', {})).toMatchObject({ ok: true, stateHash });
    expect((await call(context, 'list', {})).memories.map(({ text }) => text).sort()).toEqual([
      'Invoices are kept for ten years',
      'Likes tea',
      'Use pnpm for scripts',
    ]);
    expect(JSON.stringify(await call(context, 'snapshots', {}))).toContain('"name":"release"');
    expect((await call(context, 'sessions', {})).rows).toHaveLength(2);
    const scope = (await call(context, 'list', { search: 'invoices' })).memories[0]!.scope.id;
    await expect(
      call(context, 'add', { scope, type: 'fact', text: 'The door code is on the fridge' }),
    ).rejects.toThrow(/purged/);
  },
);

test('an archive of version 1 imports whole', async () => {
  const world = emptyWorld();
  const path = join(import.meta.dirname, 'archive-1.fixture.jsonl');
  expect(await world.run('import', { path, trust: true })).toMatchObject({ events: 16 });
  await expectFormat4Content(world.context);
});
