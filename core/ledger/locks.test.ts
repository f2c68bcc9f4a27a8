import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { worldWith } from '../testing/world.ts';
import { storeFile } from './store-errors.ts';
import { openStore } from './store.ts';

/** What a program that believes itself alone does to the log. */
const TAKE_OVER = `new (require('better-sqlite3'))(process.argv[1], { timeout: 0 })
  .exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT')`;

test('a connection keeps its lock through a second one, and an import of the store itself', async () => {
  const { store, env, run } = await worldWith();
  const path = storeFile(store.folder);
  openStore(store.folder).close();
  await expect(run('import', { path })).rejects.toThrow('is this store itself');
  await expect(run('diff', { from: { file: path }, to: 'now' })).rejects.toThrow('itself');

  const other = spawnSync(process.execPath, ['--eval', TAKE_OVER, path], { env });
  expect(other.stderr.toString()).toContain('database is locked');
});
