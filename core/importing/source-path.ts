import { MemoscopeError } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { realPath } from '../disk.ts';
import { wholePath } from '../environment.ts';
import { storeFile } from '../ledger/store-errors.ts';

/** A file to import or compare. A mere look at the store's own would release this process's locks on it. */
export function sourcePath({ environment }: Context, typed: string): string {
  const path = wholePath(environment, typed);
  const [real, own] = [realPath(path), realPath(storeFile(environment.storeFolder))];
  if (own !== undefined && (real === own || real === `${own}-shm`))
    throw new MemoscopeError('refused', `${typed} is this store itself. Choose an export of it.`);
  return path;
}
