import { withCommas } from '../../shared/text.ts';

const MEGABYTE = 2 ** 20;

/** A source is checked whole, in memory. `docs/importing.md` lists these. */
export const SOURCE_LIMITS = {
  databaseBytes: 2048 * MEGABYTE,
  valueBytes: 512 * MEGABYTE,
  textBytes: 64 * MEGABYTE,
  historyLength: 256 * MEGABYTE,
  records: 500_000,
  folderEntries: 20_000,
} as const;

export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit)
    throw new Error(`it is larger than the limit of ${withCommas(limit / MEGABYTE)} MB`);
}

export function checkCount(count: number, limit: number, things: string): void {
  if (count > limit)
    throw new Error(`it has more than the limit of ${withCommas(limit)} ${things}`);
}
