/** Letta Code's memory folders, where each Markdown file is a block. */
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { orNothing } from '../disk.ts';
import { causeOf, readTextFile } from '../files/text-file.ts';
import { parseDocument, type Entry } from '../markdown/entries.ts';
import { checkLineCount, splitLines } from '../markdown/lines.ts';
import type { Entity, Holdings } from './holdings.ts';
import { LISTING_LABEL } from './letta-file.ts';
import { checkCount, checkSize, SOURCE_LIMITS } from './limits.ts';
import { createTally, type Tally } from './notes.ts';
import { READING, type Pace } from './pace.ts';

/** The first layout has a `system` folder. The second has this file in every folder of memories. */
const INDEX = 'MEMORY.md';

/** The folder itself, or the `memory` in an agent's folder. */
export function memoryFolderIn(folder: string): string | undefined {
  const isMemory = (path: string): boolean => hasIndex(path) || hasSystemBlocks(path);
  const inner = join(folder, 'memory');
  if (isMemory(folder)) return folder;
  return isRealFolder(inner) && isMemory(inner) ? inner : undefined;
}

export async function readMemoryFolder(
  root: string,
  knownTypes: string[],
  pace: Pace,
): Promise<Holdings> {
  const tally = createTally();
  const paths = markdownFiles(root, !hasSystemBlocks(root), tally);
  const bytes = paths.reduce((sum, path) => sum + lstatSync(join(root, path)).size, 0);
  checkSize(bytes, SOURCE_LIMITS.textBytes);

  const entities = await pace(READING, paths, (path): Entity[] => {
    const name = path.replace(/^system\/|\.md$/g, '');
    const entry = name === LISTING_LABEL ? undefined : entryOf(root, path, knownTypes);
    if (!entry) tally.count('Empty or generated files left out');
    return entry
      ? [{ key: path, name, type: entry.type, versions: [{ fields: entry.fields }] }]
      : [];
  });
  const holdings = { entities: entities.flat(), links: [], notes: tally.notes() };
  return { source: 'Letta memory folder', tool: 'Letta', ...holdings };
}

function entryOf(root: string, path: string, knownTypes: string[]): Entry | undefined {
  try {
    const lines = splitLines(readTextFile(join(root, path)).text);
    checkLineCount(lines);
    const { entries, hasConflict } = parseDocument(lines, { path, shape: 'topic', knownTypes });
    if (hasConflict) throw new Error('it has an unresolved merge conflict');
    return entries[0];
  } catch (error) {
    throw new Error(`its file ${path} cannot be read: ${causeOf(error)}`, { cause: error });
  }
}

/** Paths from the root, with forward slashes. */
function markdownFiles(root: string, needsIndex: boolean, tally?: Tally): string[] {
  const files: string[] = [];
  const folders = [''];
  let seen = 0;
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      checkCount((seen += 1), SOURCE_LIMITS.folderEntries, 'files and folders');
      const path = folder + entry.name;
      if (entry.name.startsWith('.')) continue;
      if (entry.isSymbolicLink()) tally?.count('Links not followed');
      else if (entry.isFile() && path.endsWith('.md')) files.push(path);
      else if (!entry.isDirectory()) tally?.count('Files left out that are not Markdown');
      else if (path === 'skills') tally?.count('Folders of skills left out');
      else if (!needsIndex || hasIndex(join(root, path))) folders.push(`${path}/`);
      else tally?.count(`Folders left out that have no ${INDEX}`);
    }
  }
  return files.sort();
}

function hasIndex(folder: string): boolean {
  return orNothing(() => lstatSync(join(folder, INDEX)).isFile()) ?? false;
}

function hasSystemBlocks(folder: string): boolean {
  const system = join(folder, 'system');
  return isRealFolder(system) && markdownFiles(system, false).length > 0;
}

function isRealFolder(path: string): boolean {
  return orNothing(() => lstatSync(path).isDirectory()) ?? false;
}
