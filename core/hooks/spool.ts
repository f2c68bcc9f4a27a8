/** What hooks saw, a file each, until it is taken into the ledger. Writing it needs no lock. */
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readJson } from '../disk.ts';
import type { HookCall } from '../harnesses/dialect.ts';

export interface Spooled {
  harness: string;
  time: number;
  call?: HookCall;
  /** What the hook gave the agent. */
  given?: string;
  failure?: string;
}

export function spoolFolder(storeFolder: string): string {
  return join(storeFolder, 'spool');
}

function put(storeFolder: string, name: string, content: string): void {
  const folder = spoolFolder(storeFolder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unfinished = join(folder, `.${process.pid}`);
  writeFileSync(unfinished, content, { mode: 0o600 });
  renameSync(unfinished, join(folder, name));
}

export function spool(storeFolder: string, entry: Spooled): void {
  put(
    storeFolder,
    `${entry.time}-${process.pid}-${process.hrtime.bigint()}.json`,
    JSON.stringify(entry),
  );
}

/** Notes that a checkout's files, receipts and origins are still to be brought up to date. */
export function leaveFollowUp(storeFolder: string, checkout: string): void {
  put(storeFolder, `${checkout}.follow-up`, '');
}

/** The names of what waits, oldest first. */
export function waitingIn(storeFolder: string): { entries: string[]; followUps: string[] } {
  const names = listFolder(spoolFolder(storeFolder))
    .map(({ name }) => name)
    .sort();
  return {
    entries: names.filter((name) => name.endsWith('.json')),
    followUps: names.filter((name) => name.endsWith('.follow-up')),
  };
}

/** Nothing if another process has taken it, or a power cut left it empty. */
export function readSpooled(storeFolder: string, name: string): Spooled | undefined {
  const entry = readJson(join(spoolFolder(storeFolder), name));
  return typeof entry.time === 'number' ? (entry as unknown as Spooled) : undefined;
}

export function unspool(storeFolder: string, names: string[]): void {
  for (const name of names) rmSync(join(spoolFolder(storeFolder), name), { force: true });
}
