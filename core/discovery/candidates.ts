/** Which real files are a checkout's memory files, before any is read. */
import { basename, dirname, join, posix } from 'node:path';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { listFolder, pathWithin, realPath } from '../disk.ts';
import { isOutside, type FileRecord } from '../files/records.ts';
import { isCheckoutRoot } from '../git/layout.ts';
import { gitIn, gitText } from '../git/run.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { idOf } from '../ledger/ids.ts';
import { allCheckouts, homeOf, type Checkout } from '../projects/checkouts.ts';
import { areasOf, configuredRules, TEXT_FILE, matcherFor, type Area, type Rule } from './areas.ts';
import { exclusionTest } from './exclusions.ts';
import { walk, type Walk } from './walk.ts';

export interface Candidate {
  path: string;
  realPath: string;
  links: string[];
  rules: Rule[];
  /** Why it must not be read. */
  error?: string;
}

export interface Survey extends Omit<Walk, 'files' | 'barredLinks'> {
  /** By real path, so a file behind several links is one. It grows as files bring in others. */
  candidates: Map<string, Candidate>;
  /** Adds a file that another one refers to. Returns it if it is new or gained a reader. */
  addReferenced(absolutePath: string, rules: Rule[]): Candidate | undefined;
}

const leadsOutside = (real: string): string =>
  `it leads outside the project, to ${real}; add that folder to have it read`;

export async function survey(
  context: Context,
  checkout: Checkout,
  known: FileRecord[],
  isFull: boolean,
): Promise<Survey> {
  const areas = areasOf(context, checkout);
  areas
    .find(({ prefix }) => prefix === '')
    ?.rules.push(...(await configuredRules(context, checkout)));
  const otherRoots = otherRootsOf(context, checkout);
  const isExcluded = exclusionTest(context, checkout);
  const candidates = new Map<string, Candidate>();

  const add = (
    absolutePath: string,
    foundAs: string | undefined,
    rules: Rule[],
  ): Candidate | undefined => {
    const real = realPath(absolutePath);
    if (isExcluded(absolutePath) || (real !== undefined && isExcluded(real))) return undefined;
    const ownPath = real && pathIn(areas, real);
    let error: string | undefined;
    // Node gives such a name with replacement characters, by which the file cannot be opened.
    if (real === undefined && absolutePath.includes('\ufffd'))
      error = 'its name is not valid UTF-8';
    else if (real === undefined) error = 'it is a link that leads nowhere';
    else if (
      !mayRead(
        context,
        checkout,
        otherRoots,
        real,
        ownPath,
        real !== absolutePath || foundAs === undefined,
      )
    ) {
      error = leadsOutside(real);
    } else if (belongsElsewhere(context, checkout, real, ownPath)) return undefined;
    if (error !== undefined && foundAs === undefined) return undefined;

    const key = error === undefined && real !== undefined ? real : absolutePath;
    const path =
      (error === undefined ? ownPath : undefined) ?? foundAs ?? outsidePath(context, key);
    const candidate = candidates.get(key) ?? { path, realPath: key, links: [], rules: [], error };
    candidates.set(key, candidate);
    if (foundAs !== undefined && key !== absolutePath)
      candidate.links.push(isOutside(foundAs) ? absolutePath : foundAs);
    const gained = rules.filter(
      (rule) =>
        !candidate.rules.some(
          (had) =>
            had.reader === rule.reader &&
            had.hasImports === rule.hasImports &&
            had.holdsTopics === rule.holdsTopics,
        ),
    );
    candidate.rules.push(...gained);
    return gained.length > 0 ? candidate : undefined;
  };

  const result: Survey = {
    candidates,
    folders: [],
    repositories: [],
    isCutShort: false,
    addReferenced: (absolutePath, rules) =>
      TEXT_FILE.test(absolutePath) && !/[/\\]node_modules[/\\]/.test(absolutePath)
        ? add(absolutePath, undefined, rules)
        : undefined,
  };
  const isInReach = folderReach(reachTest(context, checkout));
  for (const area of areas) {
    const found = walk(area, {
      known: foldersOnTheWay(area, known),
      everywhereBut:
        isFull && area.prefix === '' ? await ignoredFolders(context, area.folder) : undefined,
      isOtherProject: (folder) => otherRoots.has(folder),
      isInReach,
    });
    for (const { path, target } of found.barredLinks) {
      const link = join(area.folder, path);
      if (isExcluded(link) || isExcluded(target)) continue;
      const error = leadsOutside(target);
      candidates.set(link, {
        path: area.prefix + path,
        realPath: link,
        links: [],
        rules: [],
        error,
      });
    }
    const rulesFor = matcherFor(area);
    for (const path of found.files) {
      const rules = rulesFor(path);
      if (rules.length > 0) add(join(area.folder, path), area.prefix + path, rules);
    }
    result.folders.push(...found.folders);
    result.repositories.push(...found.repositories);
    result.isCutShort ||= found.isCutShort;
  }
  return result;
}

/** Tells whether a link or an import in the checkout may lead to a real path. */
export function reachTest(context: Context, checkout: Checkout): (real: string) => boolean {
  const areas = areasOf(context, checkout);
  const otherRoots = otherRootsOf(context, checkout);
  return (real) => mayRead(context, checkout, otherRoots, real, pathIn(areas, real), true);
}

/** A real folder may be listed where a text file in it could be read. */
export function folderReach(isInReach: (real: string) => boolean): (real: string) => boolean {
  return (real) => isInReach(join(real, 'any.md'));
}

function otherRootsOf({ store }: Context, checkout: Checkout): Set<string> {
  const others = allCheckouts(store).filter(
    ({ id, project }) => id !== checkout.id && project !== PERSONAL,
  );
  return new Set(others.map(({ root }) => root));
}

function pathIn(areas: Area[], real: string): string | undefined {
  for (const { folder, prefix } of areas) {
    const path = pathWithin(folder, real);
    if (path !== undefined) return prefix + path;
  }
  return undefined;
}

function outsidePath(context: Context, real: string): string {
  const inHome = pathWithin(homeOf(context), real);
  return inHome === undefined
    ? `outside:${idOf(dirname(real))}/${basename(real)}`
    : `home:${inHome}`;
}

/**
 * A repository is untrusted: its links and imports reach only text files, in folders that the
 * person works in or keeps agent settings in. The person's own files may lead anywhere.
 */
function mayRead(
  context: Context,
  checkout: Checkout,
  otherRoots: Set<string>,
  real: string,
  ownPath: string | undefined,
  isIndirect: boolean,
): boolean {
  if (!isIndirect || checkout.project === PERSONAL) return true;
  if (ownPath !== undefined) return !/(^|\/)\.(git\/|env)/.test(ownPath);
  const settings = HARNESSES.flatMap(
    (harness) => harness.personalFolders?.(context.environment) ?? [],
  );
  const allowed = [...otherRoots, ...settings.map(({ folder }) => realPath(folder) ?? folder)];
  return TEXT_FILE.test(real) && allowed.some((folder) => pathWithin(folder, real) !== undefined);
}

/** A file that two checkouts reach is counted once: by the one it is in, else by the first. */
function belongsElsewhere(
  { store }: Context,
  checkout: Checkout,
  real: string,
  ownPath: string | undefined,
): boolean {
  if (ownPath !== undefined && !isOutside(ownPath)) return false;
  return (
    store.value('SELECT 1 FROM files WHERE real_path = ? AND checkout <> ?', real, checkout.id) !==
    undefined
  );
}

function foldersOnTheWay(area: Area, known: FileRecord[]): Set<string> {
  const folders = new Set<string>();
  for (const path of known.flatMap((file) => [file.path, ...file.links])) {
    if (area.prefix === '' ? isOutside(path) : !path.startsWith(area.prefix)) continue;
    for (
      let folder = posix.dirname(path.slice(area.prefix.length));
      folder !== '.';
      folder = posix.dirname(folder)
    ) {
      folders.add(folder);
    }
  }
  return folders;
}

/** Build output and dependencies, as the repository itself names them. */
async function ignoredFolders({ environment }: Context, root: string): Promise<Set<string>> {
  const hasFolders = listFolder(root).some((entry) => !entry.isFile() && entry.name !== '.git');
  if (!hasFolders || !isCheckoutRoot(root)) return new Set();
  const git = gitIn(root, environment);
  const listing = await gitText(
    git,
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
    '--exclude=node_modules',
  );
  const paths = listing.split('\0');
  // Git also lists a folder whose files are all ignored one by one, and then lists those too.
  const parents = new Set(paths.map((path) => posix.dirname(path)));
  const folders = paths.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1));
  return new Set(folders.filter((folder) => !parents.has(folder)));
}
