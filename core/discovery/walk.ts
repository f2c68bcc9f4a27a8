import { join } from 'node:path';
import { isFolder, listFolder, realPath } from '../disk.ts';
import { LIMITS } from '../limits.ts';
import { fileNameTest, namedFolderTest, type Area } from './areas.ts';

export interface WalkOptions {
  /** Folders that are always entered: those on the way to files already known. */
  known: Set<string>;
  /** Enter every ordinary folder but these, not only the ones that the rules name. */
  everywhereBut?: Set<string>;
  isOtherProject: (folder: string) => boolean;
  /** Whether a link may lead to this real folder. */
  isInReach: (folder: string) => boolean;
}

export interface Walk {
  /** Those whose names a rule could match, relative to the area. */
  files: string[];
  /** The folders that the rules name or known files are in. These are the ones to watch. */
  folders: string[];
  repositories: string[];
  /** Links to folders out of reach. They are not entered, since file names are private too. */
  barredLinks: { path: string; target: string }[];
  isCutShort: boolean;
}

const NEVER = new Set(['node_modules', '.git']);
const DEPENDENCIES = new Set(['__pycache__', 'site-packages', 'venv', 'bower_components', 'Pods']);

export function walk(area: Area, options: WalkOptions): Walk {
  const { known, everywhereBut, isOtherProject, isInReach } = options;
  const result: Walk = {
    files: [],
    folders: [],
    repositories: [],
    barredLinks: [],
    isCutShort: false,
  };
  const isNamed = namedFolderTest(area);
  const mayMatch = fileNameTest(area);
  const linkTargets = new Set([area.folder]);
  const queue = [{ path: '', isWatched: true }];

  for (const [index, { path, isWatched }] of queue.entries()) {
    if (index >= LIMITS.foldersPerProject) return { ...result, isCutShort: true };
    const folder = join(area.folder, path);
    const children = listFolder(folder);
    if (path !== '' && area.prefix === '') {
      const isRepository = children.some(({ name }) => name === '.git');
      if (isRepository) result.repositories.push(folder);
      // Rules are often a submodule, which is then part of this project.
      if (isRepository ? !isNamed(path) : isOtherProject(folder)) continue;
    }
    if (isWatched) result.folders.push(folder);

    for (const child of children) {
      const childPath = path === '' ? child.name : `${path}/${child.name}`;
      const isLinkedFolder = child.isSymbolicLink() && isFolder(join(folder, child.name));
      if (!child.isDirectory() && !isLinkedFolder) {
        if (mayMatch(childPath)) result.files.push(childPath);
        continue;
      }
      if (NEVER.has(child.name)) continue;
      const isWanted = known.has(childPath) || isNamed(childPath);
      if (isLinkedFolder) {
        const target = realPath(join(folder, child.name));
        if (!isWanted || target === undefined || linkTargets.has(target)) continue;
        if (!isInReach(target)) {
          result.barredLinks.push({ path: childPath, target });
          continue;
        }
        linkTargets.add(target);
      }
      const isOrdinary = !child.name.startsWith('.') && !DEPENDENCIES.has(child.name);
      if (isWanted || (isOrdinary && everywhereBut?.has(childPath) === false)) {
        queue.push({ path: childPath, isWatched: isWanted });
      }
    }
  }
  return result;
}
