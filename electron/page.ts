/** Where the interface is on disk, and what counts as part of it. */
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PAGE_FOLDER = join(import.meta.dirname, '..', 'renderer');

export const PAGE_FILE = join(PAGE_FOLDER, 'index.html');

export function isPartOfPage(url: string): boolean {
  try {
    return fileURLToPath(url).startsWith(PAGE_FOLDER + sep);
  } catch {
    return false; // Not a file URL.
  }
}
