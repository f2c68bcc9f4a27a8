import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './programs.ts';

/** No package needs its install script, and npm would compile better-sqlite3 though it is prebuilt. */
const INSTALL =
  'ci --no-global --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';

/** Installs a folder's packages, unless that was already done for its lock file. */
export function installLocked(folder: string): void {
  const stamp = join(folder, 'node_modules', '.installed-lock');
  const wanted = hash('sha256', readFileSync(join(folder, 'package-lock.json')));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // On Windows, npm is a batch file.
  run(`npm ${INSTALL}`, [], { cwd: folder, shell: true });
  writeFileSync(stamp, wanted);
}
