import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { firstMissing, realPath } from '../disk.ts';
import type { FileWrite } from './rewrite.ts';

/** Replaces the file in one step. It throws, with the file as it was, if that is not what was planned on. */
export function replaceFile(
  path: string,
  { before, after, mode }: Omit<FileWrite, 'intent'>,
): void {
  // The path had no links in it when it was read. One that has now could lead anywhere.
  const checked = before ? path : dirname(firstMissing(path) ?? path);
  if (realPath(checked) !== checked) throw new Error('it was moved, or replaced by a link');
  if (!before) {
    if (existsSync(path)) throw new Error('another file has taken its place');
    mkdirSync(dirname(path), { recursive: true });
    if (after) writeWhole(path, after, mode);
    return;
  }

  // Windows cannot replace a file that is open.
  const old = process.platform === 'win32' ? undefined : openSync(path, 'r');
  try {
    const current = readFileSync(old ?? path);
    const isOnlyAppendedTo = after !== null && current.subarray(0, before.length).equals(before);
    if (!isOnlyAppendedTo && !current.equals(before))
      throw new Error('it changed while it was being written');
    if (!after) return unlinkSync(path);

    writeWhole(path, Buffer.concat([after, current.subarray(before.length)]), mode);
    if (old === undefined) return;
    // A script may have appended to the old file while the new one was being synced.
    const late = Buffer.alloc(Math.max(0, fstatSync(old).size - current.length));
    if (readSync(old, late, 0, late.length, current.length) > 0) appendFileSync(path, late);
  } finally {
    if (old !== undefined) closeSync(old);
  }
}

/** The library takes a short write for a whole one, and on a full disk would put half a file in place. */
function writeWhole(path: string, bytes: Buffer, mode: number): void {
  writeFileAtomic.sync(path, '', { mode, tmpfileCreated: (copy) => writeFileSync(copy, bytes) });
}
