/** The demo's home: a temporary folder that holds its projects, its agents' files and its store. */
import { lstatSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listFolder, orNothing } from '../disk.ts';

const OWNER_IN_NAME = /^memoscope-demo-(\d+)-\w{6}$/;

export function makeDemoHome(): string {
  removeAbandoned();
  return realpathSync.native(mkdtempSync(join(tmpdir(), `memoscope-demo-${process.pid}-`)));
}

export function removeDemoHome(home: string): void {
  orNothing(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
}

/** A demo that was killed could not clean up after itself. */
function removeAbandoned(): void {
  for (const { name } of listFolder(tmpdir())) {
    const owner = OWNER_IN_NAME.exec(name)?.[1];
    if (owner === undefined || isRunning(Number(owner))) continue;
    const folder = join(tmpdir(), name);
    const stats = orNothing(() => lstatSync(folder));
    if (stats?.isDirectory() && stats.uid === (process.getuid?.() ?? 0)) removeDemoHome(folder);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
