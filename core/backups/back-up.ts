import type { Input } from '../../shared/api.ts';
import type { Backup } from '../../shared/snapshot-views.ts';
import { DAY_MS } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { listBackups, writeBackup } from './files.ts';

export function backups({ environment }: Context): Backup[] {
  return listBackups(environment.storeFolder);
}

export function backUp({ store }: Context, { ifDue }: Input<'backUp'>): Backup | null {
  if (ifDue && !isBackupDue(store)) return null;
  return copyStore(store, ifDue ? 'daily' : 'manual');
}

function isBackupDue(store: Store): boolean {
  const isRecent = ({ time }: Backup): boolean => Math.abs(Date.now() - Date.parse(time)) < DAY_MS;
  return (
    !listBackups(store.folder).some(isRecent) && store.value('SELECT 1 FROM memories') !== undefined
  );
}

/** It reads every page, so a damaged store fails here and pushes out no sound backup. Writers go on meanwhile. */
export function copyStore(store: Store, reason: Backup['reason']): Backup {
  return writeBackup(store.folder, reason, (path) => store.run('VACUUM INTO ?', path));
}
