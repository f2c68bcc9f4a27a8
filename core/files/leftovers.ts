/** A file is replaced through a numbered copy beside it, which stays there if the writer is killed. */
import { readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { listFolder, orNothing } from '../disk.ts';
import type { Intent } from '../ledger/events.ts';
import { hashOf } from './text-file.ts';

const WRITTEN_WITHIN_MS = 30_000;

/** Only a copy from that moment goes, and only if it is empty or has the very bytes that were to be written. */
export function removeLeftovers(
  path: string,
  { time, afterHash }: Pick<Intent, 'time' | 'afterHash'>,
): void {
  for (const { name } of listFolder(dirname(path))) {
    if (/^(.*)\.\d+$/.exec(name)?.[1] !== basename(path)) continue;
    const copy = join(dirname(path), name);
    orNothing(() => {
      const stats = statSync(copy);
      if (!stats.isFile() || Math.abs(stats.mtimeMs - time) > WRITTEN_WITHIN_MS) return;
      if (stats.size === 0 || hashOf(readFileSync(copy)) === afterHash) rmSync(copy);
    });
  }
}
