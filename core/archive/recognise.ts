import { statSync } from 'node:fs';
import { orNothing, readStart } from '../disk.ts';

export function claimsToBeArchive(path: string): boolean {
  // Reading a pipe would use it up, or never end.
  const start = orNothing(() => statSync(path).isFile()) ? readStart(path, 200) : undefined;
  return /^\s*\{\s*"memoscope":\s*"archive"/.test(start ?? '');
}
