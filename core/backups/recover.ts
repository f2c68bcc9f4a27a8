/** Puts a backup in the place of a damaged store, and adds what can still be read of that. */
import Database from 'better-sqlite3';
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Backup, Recovery } from '../../shared/snapshot-views.ts';
import type { Context } from '../context.ts';
import { orNothing } from '../disk.ts';
import { rewindMemos } from '../hooks/memo.ts';
import { howToStartAfresh, storeFile } from '../ledger/store-errors.ts';
import { openStore, type Store } from '../ledger/store.ts';
import { sweep } from '../purging/sweep.ts';
import { saveSettings } from '../settings.ts';
import { checkLedger } from '../state/integrity.ts';
import { backedUpSettings, backupFolder, listBackups, newSetAsideFolder } from './files.ts';
import { salvage } from './salvage.ts';

export async function recover(context: Context, input: Input<'recover'>): Promise<Recovery> {
  const { environment, caller } = context;
  const folder = environment.storeFolder;
  if (input.backup === undefined && isSound(openUnlessDamaged(folder)))
    throw new MemoscopeError(
      'refused',
      'The store is sound, so nothing was changed. To go back to an earlier state, roll back.',
    );
  const staging = join(backupFolder(folder), 'recovering');
  const backup = candidates(folder, input.backup).find((each) => stage(each, staging));
  if (!backup) {
    rmSync(staging, { recursive: true, force: true });
    throw new MemoscopeError(
      'not-found',
      input.backup === undefined
        ? `There is no sound backup, so nothing was changed. ${howToStartAfresh(folder)}`
        : 'That backup is damaged too, so nothing was changed.',
    );
  }

  const setAside = newSetAsideFolder(folder);
  mkdirSync(setAside, { mode: 0o700 });
  for (const suffix of ['-shm', '-wal', '']) {
    const path = storeFile(folder) + suffix;
    if (existsSync(path)) renameSync(path, storeFile(setAside) + suffix);
  }
  if (holdsNothing(setAside)) rmSync(setAside, { recursive: true });
  renameSync(storeFile(staging), storeFile(folder));
  rmSync(staging, { recursive: true });

  const store = openStore(folder);
  try {
    store.write(() => saveSettings(store, backedUpSettings(folder)));
    const salvaged = await salvage(store, storeFile(setAside));
    await sweep({ store, environment, caller });
    rewindMemos(store);
    return { backup, salvaged, setAside: existsSync(setAside) ? setAside : null };
  } finally {
    store.close();
  }
}

/** A store that is newer, locked or unreadable may be whole, and a backup would lose what it has. */
function openUnlessDamaged(folder: string): Store | undefined {
  try {
    return openStore(folder);
  } catch (error) {
    const code = error instanceof MemoscopeError ? error.code : undefined;
    if (code === 'store-newer' || code === 'store-unavailable') throw error;
    return undefined;
  }
}

/** Opening a deleted store leaves an empty file. A log beside that may still hold events. */
function holdsNothing(folder: string): boolean {
  return ['', '-wal'].every(
    (suffix) => !statSync(storeFile(folder) + suffix, { throwIfNoEntry: false })?.size,
  );
}

function candidates(folder: string, named: string | undefined): Backup[] {
  const all = listBackups(folder);
  if (named === undefined) return all;
  const matching = all.filter(({ id }) => id.startsWith(basename(named)));
  if (matching.length > 0) return matching;
  throw new MemoscopeError('not-found', `There is no backup "${named}".`);
}

/** Makes a store of a copy of the backup. False if that does not verify. */
function stage({ path }: Backup, staging: string): boolean {
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(staging, { mode: 0o700 });
  copyFileSync(path, storeFile(staging));
  orNothing(() => new Database(storeFile(staging)).exec('PRAGMA journal_mode = WAL').close());
  return isSound(orNothing(() => openStore(staging)));
}

/** Closes the store. */
function isSound(store: Store | undefined): boolean {
  const { events = 0, problems = [] } = (store && orNothing(() => checkLedger(store))) ?? {};
  store?.close();
  return events > 0 && problems.length === 0;
}
