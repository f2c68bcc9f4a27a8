import { join } from 'node:path';
import { MemoscopeError, messageOf, type Failure } from '../../shared/errors.ts';
import { listBackups } from '../backups/files.ts';

export function storeFile(folder: string): string {
  return join(folder, 'memoscope.db');
}

/** The whole folder, because a missing file counts as damage while there are backups beside it. */
export function howToStartAfresh(folder: string): string {
  return (
    `To start afresh, quit Memoscope, move the folder ${folder} aside, start again and connect your agents again. ` +
    'Memory files and transcripts are read again, and an archive that you exported can be imported.'
  );
}

export function damagedStore(folder: string, cause: string): MemoscopeError {
  const remedy =
    listBackups(folder).length > 0
      ? 'Recover it from a backup, in the window or with "memoscope recover".'
      : `There is no backup. ${howToStartAfresh(folder)}`;
  return new MemoscopeError(
    'store-damaged',
    `${storeFile(folder)} cannot be used (${cause}) and was left untouched. Your memory files ` +
      `are not affected. ${remedy}`,
  );
}

/** Turns a failure of the store itself into a message with a way forward. */
export function explainStoreError(
  error: unknown,
  folder: string,
  { isOpening = false } = {},
): unknown {
  if (error instanceof MemoscopeError) return error;
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return damagedStore(folder, `it is corrupt: ${messageOf(error)}`);
  }
  if (isOpening || /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN)/.test(code)) {
    return new MemoscopeError(
      'store-unavailable',
      `The store in ${folder} is not available: ${messageOf(error)}. Check the folder's ` +
        'permissions and free space, and that no other program holds it locked.',
    );
  }
  return error;
}

export function failureOf(thrown: unknown, storeFolder: string): Failure {
  const error = explainStoreError(thrown, storeFolder);
  if (!(error instanceof MemoscopeError)) return { code: 'internal', message: messageOf(error) };
  return { code: error.code, message: error.message, conflict: error.conflict };
}
