/** The copies of the store in its `backups` folder. */
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup } from '../../shared/snapshot-views.ts';
import { WEEK_MS } from '../../shared/time.ts';
import { listFolder, orNothing, readJson } from '../disk.ts';

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(daily|manual|purge|upgrade)\.db$/;
const SET_ASIDE = '-damaged';
const SETTINGS = 'settings.json';
const LATEST_KEPT = 3;
const WEEKS_KEPT = 3;
const ABANDONED_MS = 600_000;

export function backupFolder(storeFolder: string): string {
  return join(storeFolder, 'backups');
}

/** A backup may be a day old, and a recovery must not bring back what was excluded since. */
export function backUpSettings(storeFolder: string, settings: object): void {
  mkdirSync(backupFolder(storeFolder), { recursive: true, mode: 0o700 });
  writeFileSync(join(backupFolder(storeFolder), SETTINGS), JSON.stringify(settings), {
    mode: 0o600,
  });
}

export function backedUpSettings(storeFolder: string): object {
  return readJson(join(backupFolder(storeFolder), SETTINGS));
}

export function newSetAsideFolder(storeFolder: string): string {
  return join(backupFolder(storeFolder), fileStamp() + SET_ASIDE);
}

export function countSetAside(storeFolder: string): number {
  const all = listFolder(backupFolder(storeFolder));
  return all.filter(({ name }) => name.endsWith(SET_ASIDE)).length;
}

function fileStamp(): string {
  return new Date().toISOString().replaceAll(':', '-');
}

/** Newest first. */
export function listBackups(storeFolder: string): Backup[] {
  return listFolder(backupFolder(storeFolder))
    .flatMap(({ name }) => backupNamed(storeFolder, name) ?? [])
    .sort((a, b) => (a.id < b.id ? 1 : -1));
}

function backupNamed(storeFolder: string, id: string): Backup | undefined {
  const [, hour, minute, second, reason] = NAME.exec(id) ?? [];
  const path = join(backupFolder(storeFolder), id);
  const bytes = orNothing(() => statSync(path).size);
  if (reason === undefined || bytes === undefined) return undefined;
  return {
    id,
    path,
    bytes,
    time: `${hour}:${minute}:${second}`,
    reason: reason as Backup['reason'],
  };
}

/** `copyTo` fills the empty file that it is given. Older backups go only once this one is whole. */
export function writeBackup(
  storeFolder: string,
  reason: Backup['reason'],
  copyTo: (path: string) => void,
): Backup {
  const folder = backupFolder(storeFolder);
  const id = `${fileStamp()}-${reason}.db`;
  const unfinished = join(folder, `${id}.${process.pid}.partial`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(unfinished, '', { mode: 0o600 });
    copyTo(unfinished);
    renameSync(unfinished, join(folder, id));
  } finally {
    rmSync(unfinished, { force: true });
  }
  const backup = backupNamed(storeFolder, id) as Backup;
  rotate(storeFolder, backup);
  return backup;
}

function rotate(storeFolder: string, made: Backup): void {
  const all = listBackups(storeFolder);
  const byWeek = Map.groupBy(all, ({ time }) => Math.floor(Date.parse(time) / WEEK_MS));
  const kept = [
    made,
    ...all.slice(0, LATEST_KEPT),
    ...Array.from(byWeek.values(), ([newest]) => newest).slice(0, WEEKS_KEPT),
    all.find(({ reason }) => reason === 'upgrade'),
  ].map((backup) => backup?.id);
  for (const { id, path } of all) if (!kept.includes(id)) rmSync(path, { force: true });

  // What a killed process left. One that is still being written is fresher than this.
  for (const { name, parentPath } of listFolder(backupFolder(storeFolder))) {
    const path = join(parentPath, name);
    if (name.includes('.partial'))
      orNothing(() => Date.now() - statSync(path).mtimeMs > ABANDONED_MS && rmSync(path));
  }
}
