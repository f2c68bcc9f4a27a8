/** Where harnesses look for their files. */
import { opendirSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isFolder, orNothing, pathWithin, realPath } from '../disk.ts';
import { isCheckoutRoot } from '../git/layout.ts';
import type { Launch, Load, NamedBy } from '../harnesses/load-rules.ts';

/** A link in a repository can lead to a folder of any size. */
const MOST_FOLDERS = 2000;

/** From `top`, or from the file system's root, down to the folder. */
export function foldersDownTo(folder: string, top?: string): string[] {
  const parent = dirname(folder);
  return folder === top || parent === folder ? [folder] : [...foldersDownTo(parent, top), folder];
}

export function gitRootOf(folder: string): string | undefined {
  return foldersDownTo(folder).findLast(isCheckoutRoot);
}

export const OUT_OF_REACH =
  'it leads where Memoscope does not follow a repository, so it is not counted';

/** The files at any depth whose names end so, sorted by path. */
export function filesUnder(...search: Parameters<typeof filesAsListed>): string[] {
  return filesAsListed(...search).sort();
}

/** The same, in the order that the file system gives them. It stops at a link that leads out of reach. */
export function filesAsListed(
  launch: Launch,
  top: string,
  ending: string,
  namedBy: NamedBy = 'harness',
): string[] {
  const seen = new Set<string>();
  const filesIn = (folder: string): string[] => {
    const real = isFolder(folder) ? realPath(folder) : undefined;
    if (real === undefined || seen.has(real) || seen.size >= MOST_FOLDERS) return [];
    if (namedBy !== 'person' && real !== folder && !launch.mayList(real)) {
      // Above the checkout it can be the person's own folder, which is loaded as theirs.
      if (pathWithin(launch.root, folder)) launch.leaveOut({ path: folder, cause: OUT_OF_REACH });
      return [];
    }
    seen.add(real);
    return (orNothing(() => unsortedChildren(folder)) ?? []).flatMap((child) => {
      const path = join(folder, child.name);
      if (child.name === 'node_modules' || child.name === '.git') return [];
      if (child.isDirectory() || (child.isSymbolicLink() && isFolder(path))) return filesIn(path);
      return child.name.endsWith(ending) ? path : [];
    });
  };
  return filesIn(top);
}

/** `readdirSync` would sort them. */
function unsortedChildren(folder: string): Dirent[] {
  const listing = opendirSync(folder);
  try {
    const children: Dirent[] = [];
    for (let child = listing.readSync(); child; child = listing.readSync()) children.push(child);
    return children;
  } finally {
    listing.closeSync();
  }
}

/** The folders below the starting one that hold memory files, each before those inside it. */
export function foldersBelow({ folder, projectFiles, rulesFolders }: Launch): string[] {
  const owners = projectFiles.flatMap((path) => {
    const parts = pathWithin(folder, dirname(path))?.split('/') ?? [];
    const end = parts.findIndex((part) => rulesFolders.includes(part));
    const owner = (end < 0 ? parts : parts.slice(0, end)).join('/');
    return owner ? join(folder, owner) : [];
  });
  return [...new Set(owners)].sort();
}

/** The condition of a file that covers a folder. */
export function within({ root }: Launch, folder: string): string {
  return `${pathWithin(root, folder) || basename(folder)}/`;
}

/** Loads the file as it stands, if it is there. */
export function loadWhole(
  launch: Launch,
  path: string,
  how: Pick<Load, 'when' | 'condition'> = { when: 'start' },
  namedBy?: NamedBy,
): void {
  const source = launch.open(path, namedBy);
  if (source) launch.load({ source, ...how });
}

/** The first of the paths that exists. It switches the others off. */
export function firstOf(launch: Launch, paths: string[], isFallback = false): string | undefined {
  const [first, ...hidden] = paths.filter((path) => launch.exists(path));
  if (first === undefined) return undefined;
  const cause = `${basename(first)} takes its place`;
  for (const path of hidden) launch.leaveOut({ path, cause, hiddenBy: [first], isFallback });
  return first;
}
