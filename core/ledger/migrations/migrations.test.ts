import Database from 'better-sqlite3';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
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
