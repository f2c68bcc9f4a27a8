/** What a session has been given so far: ids and versions, in a file that needs no lock. */
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DAY_MS } from '../../shared/time.ts';
import { listFolder, orNothing, readJson } from '../disk.ts';
import type { Store } from '../ledger/store.ts';

export interface Memo {
  startedAt: number;
  folder?: string;
  /** Verdicts up to this place in the ledger have been passed on. */
  toldUpTo: number;
  /** Those after a place are to be told again where they go against its files, but for the memories that are done. */
  repeating?: { after: number; done: string[] };
  /** The version of each memory that it was given. Empty once a compaction may have dropped it. */
  given: Record<string, string>;
  /** The same for what it was given at its start, where the harness keeps repeating that. */
  standing?: Record<string, string>;
  /** It has compacted, and nothing has been given back yet. */
  isCompacted?: boolean;
  hasEverCompacted?: boolean;
}

const RECENT = 10;
const KEPT_MS = 90 * DAY_MS;

export function memoFile(storeFolder: string, harness: string, session: string): string {
  return join(
    storeFolder,
    'given',
    `${harness}-${session.replace(/[^\w-]/g, '_').slice(0, 100)}.json`,
  );
}

function memoFiles(storeFolder: string, start = ''): string[] {
  const folder = join(storeFolder, 'given');
  return listFolder(folder).flatMap(({ name }) =>
    name.startsWith(start) ? join(folder, name) : [],
  );
}

export function readMemo(file: string): Memo | undefined {
  const memo = readJson(file);
  return typeof memo.toldUpTo === 'number' ? (memo as unknown as Memo) : undefined;
}

/** Losing it only means that something is given twice, so a full disk does not stop the hook. */
export function saveMemo(file: string, memo: Memo): void {
  orNothing(() => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify(memo), { mode: 0o600 });
  });
}

/** Those of the harness's sessions in the folder that were last at work. */
export function recentMemos(storeFolder: string, harness: string, folder?: string): Memo[] {
  return memoFiles(storeFolder, `${harness}-`)
    .map((path) => ({ path, time: orNothing(() => statSync(path).mtimeMs) ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .values()
    .flatMap(({ path }) => [readMemo(path) ?? []].flat())
    .filter((memo) => memo.folder === folder)
    .take(RECENT)
    .toArray();
}

/** Its place in the ledger. A session that started at this time needs to hear only of later ones. */
export function lastVerdictBefore(store: Store, time: number): number {
  const sql =
    'SELECT seq FROM actions JOIN events USING (seq) WHERE time <= ? ORDER BY actions.seq DESC';
  return store.value<number>(sql, time) ?? 0;
}

/** After a recovery, places in the ledger are no longer what they were. */
export function rewindMemos(store: Store): void {
  for (const file of memoFiles(store.folder)) {
    const memo = readMemo(file);
    if (memo)
      saveMemo(file, {
        ...memo,
        repeating: undefined,
        toldUpTo: lastVerdictBefore(store, memo.startedAt),
      });
  }
}

export function dropOldMemos(storeFolder: string): void {
  for (const path of memoFiles(storeFolder))
    orNothing(() => Date.now() - statSync(path).mtimeMs > KEPT_MS && rmSync(path));
}
