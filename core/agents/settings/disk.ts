/** Settings files on disk: read exactly, and changed all together or not at all. */
import { mkdirSync, readFileSync, readlinkSync, rmdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { MemoscopeError } from '../../../shared/errors.ts';
import { firstMissing, orNothing, pathWithin, realPath } from '../../disk.ts';
import { causeOf, isReadOnly } from '../../files/text-file.ts';
import { replaceFile } from '../../write-back/replace-file.ts';

export interface Reading {
  /** The path with no links in it, so that writing there keeps them. */
  target: string;
  /** Null when there is no file. It has no byte order mark. */
  text: string | null;
  hasByteOrderMark: boolean;
  mode: number;
}

export interface Write {
  before: Reading;
  /** Null deletes the file. */
  after: string | null;
}

const BYTE_ORDER_MARK = '\ufeff';

export function readSettingsFile(path: string): Reading {
  const stats = statSync(path, { throwIfNoEntry: false });
  const target = withoutLinks(resolve(path));
  // Harnesses go on to keep credentials in these files.
  if (!stats) return { target, text: null, hasByteOrderMark: false, mode: 0o600 };
  if (!stats.isFile()) throw new Error('it is not a regular file');

  const bytes = readFileSync(target);
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const marked = orNothing(() => decoder.decode(bytes));
  if (marked === undefined) throw new Error('it is not UTF-8');
  const hasByteOrderMark = marked.startsWith(BYTE_ORDER_MARK);
  const text = hasByteOrderMark ? marked.slice(1) : marked;
  return { target, text, hasByteOrderMark, mode: stats.mode & 0o7777 };
}

/** A link may lead to a file that is still to be made. */
function withoutLinks(path: string): string {
  const real = realPath(path);
  if (real !== undefined || path === dirname(path)) return real ?? path;
  const folder = withoutLinks(dirname(path));
  const link = orNothing(() => readlinkSync(path));
  return link === undefined ? join(folder, basename(path)) : withoutLinks(resolve(folder, link));
}

/** Makes the writes and then commits. If any of that fails, the files are put back. */
export function writeAll(writes: Write[], commit: () => void): void {
  const reversals: (() => void)[] = [];
  try {
    for (const { before, after } of writes) {
      const { target, text } = before;
      const madeFolder = firstMissing(dirname(target));
      reversals.unshift(() => removeEmptyFolders(target, madeFolder));
      aboutFile(target, () => write(before, after));
      reversals.unshift(() => write({ ...before, text: after }, text));
    }
    commit();
  } catch (error) {
    for (const reverse of reversals) orNothing(reverse);
    throw error;
  }
}

function write({ target, text, hasByteOrderMark, mode }: Reading, after: string | null): void {
  if (text !== null && isReadOnly(target, { mode, encoding: 'utf-8', hasByteOrderMark })) {
    throw new Error('it is read-only');
  }
  const bytesOf = (content: string | null): Buffer | null =>
    content === null ? null : Buffer.from(hasByteOrderMark ? BYTE_ORDER_MARK + content : content);
  mkdirSync(dirname(target), { recursive: true });
  replaceFile(target, { before: bytesOf(text), after: bytesOf(after), mode });
}

/** Removes the file's folder and those above it, as far as `outermost`, while they are empty. */
export function removeEmptyFolders(file: string, outermost: string | undefined): void {
  const folder = dirname(file);
  if (outermost === undefined || pathWithin(outermost, folder) === undefined) return;
  orNothing(() => rmdirSync(folder));
  removeEmptyFolders(folder, outermost);
}

/** Runs work on a file, and turns its failure into a message for the person. */
export function aboutFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new MemoscopeError(
      'refused',
      `Memoscope cannot edit ${path}, because ${causeOf(error)}. Nothing was changed.`,
    );
  }
}
