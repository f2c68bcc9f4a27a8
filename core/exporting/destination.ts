/** Writes a stream so that its file is either whole or as it was. */
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { claimsToBeArchive } from '../archive/recognise.ts';
import { throwIfCancelled, type Context } from '../context.ts';
import { isFolder, orNothing, pathWithin, realPath } from '../disk.ts';
import { wholePath } from '../environment.ts';
import { causeOf } from '../files/text-file.ts';
import { randomId } from '../ledger/ids.ts';

/** The real path to write to, if it is a fit one. */
export function destinationOf(
  { store, environment }: Context,
  { out: typed, sparesOtherFiles }: Input<'export'>,
): string {
  const given = wholePath(environment, typed);
  const refusal = (cause: string): Error =>
    new MemoscopeError('refused', `Nothing was exported: ${typed} ${cause}.`);
  const folder = realPath(dirname(given));
  if (folder === undefined || !isFolder(folder))
    throw refusal('is in a folder that does not exist');
  const path = realPath(given) ?? join(folder, basename(given));
  if (orNothing(() => statSync(path).isFile()) === false)
    throw refusal(isFolder(path) ? 'is a folder' : 'is not a regular file');
  // A purge promises that this folder has no trace left.
  if (pathWithin(realPath(store.folder) ?? store.folder, path) !== undefined)
    throw refusal("is inside Memoscope's own folder");
  const sql = 'SELECT 1 FROM files WHERE real_path = ? AND real_path NOT IN exports';
  if (existsSync(path) && store.value(sql, path))
    throw refusal('is a memory file, and undo could not bring it back. Move it away first');
  if (
    store.value("SELECT 1 FROM transcripts WHERE key = ? OR instr(key, ? || '#') = 1", path, path)
  )
    throw refusal('is a transcript');
  const isDisposable =
    !orNothing(() => statSync(path).size) ||
    claimsToBeArchive(path) ||
    store.value('SELECT 1 FROM exports WHERE path = ?', path) !== undefined;
  if (sparesOtherFiles && !isDisposable)
    throw refusal(
      'is there already, and is not an earlier export. Choose another name, or give the command --force',
    );
  return path;
}

/** Gives the number of bytes. */
export async function writeWhole(
  context: Context,
  path: string,
  chunks: Iterable<string>,
): Promise<number> {
  const prefix = `.${basename(path).slice(0, 100)}.partial-`;
  const unfinished = join(dirname(path), prefix + randomId());
  try {
    // What a killed export left.
    for (const name of readdirSync(dirname(path)))
      if (name.startsWith(prefix)) rmSync(join(dirname(path), name), { force: true });
    const file = await open(unfinished, 'wx', orNothing(() => statSync(path).mode) ?? 0o600);
    try {
      // Each chunk is made while the one before is being written.
      let writing = Promise.resolve();
      for (const chunk of chunks) {
        await writing;
        throwIfCancelled(context);
        writing = file.appendFile(chunk);
        writing.catch(() => {});
      }
      await writing;
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(unfinished, path);
    return statSync(path).size;
  } catch (error) {
    orNothing(() => rmSync(unfinished));
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new MemoscopeError(
      'refused',
      `Nothing was exported: ${path} cannot be written, because ${causeOf(error)}.`,
    );
  }
}
