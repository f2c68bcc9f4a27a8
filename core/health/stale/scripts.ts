/** Package scripts and make or just targets that nothing defines any more. */
import { join, posix } from 'node:path';
import { readJson, readText } from '../../disk.ts';
import { asRecord } from '../../json.ts';
import { isPlainClaim, namesPackageOf, packageOf, type Mention } from './mentions.ts';
import { hunksOf, log, type Absence, type Repository } from './repository.ts';

interface Runner {
  file: RegExp;
  pathspecs: string[];
  namesIn(path: string): string[];
  /** Each name that a line defines, and what it stands for. */
  definition: RegExp;
}

const TARGET = /^@?([\w:-]*\w)([^:=\n]*:(?!=).*)/g;
const targetsIn = (path: string): string[] =>
  (readText(path) ?? '')
    .split('\n')
    .flatMap((line) => /^@?([\w .-]+)[^:=]*:(?!=)/.exec(line)?.[1]?.split(' ') ?? []);

const RUNNERS: Record<NonNullable<Mention['runner']>, Runner> = {
  package: {
    file: /(?:^|\/)package\.json$/,
    pathspecs: ['*package.json'],
    // pnpm and yarn also run a dependency's program by its name.
    namesIn: (path) => {
      const { scripts, dependencies, devDependencies } = readJson(path);
      return [scripts, dependencies, devDependencies].flatMap((each) =>
        Object.keys(asRecord(each)),
      );
    },
    definition: /(?:^|[{,])\s*"([^"]+)":\s*("(?![\^~]?\d)(?:[^"\\]|\\.)*")/g,
  },
  make: {
    file: /(?:^|\/)(?:GNU)?[Mm]akefile$|\.mk$/,
    pathspecs: ['*akefile', '*.mk'],
    namesIn: targetsIn,
    definition: TARGET,
  },
  just: {
    file: /(?:^|\/)\.?[Jj]ustfile$/,
    pathspecs: ['*ustfile'],
    namesIn: targetsIn,
    definition: TARGET,
  },
};
const MANIFESTS = 2000;
const COMMITS = 2000;

export async function absentScripts(
  repository: Repository,
  mentions: Mention[],
): Promise<Absence[]> {
  const groups = Map.groupBy(mentions, ({ runner = 'package' }) => RUNNERS[runner]);
  return (
    await Promise.all(Array.from(groups, (group) => absentFrom(repository, ...group)))
  ).flat();
}

async function absentFrom(
  repository: Repository,
  runner: Runner,
  mentions: Mention[],
): Promise<Absence[]> {
  const { files, examination } = repository;
  const { root } = examination.checkout;
  const manifests = files.filter((path) => runner.file.test(path));
  if (manifests.length > MANIFESTS) {
    examination.skip(
      'stale',
      `Scripts were not checked: there are over ${MANIFESTS} files that define some.`,
    );
    return [];
  }
  const paths = manifests
    .map((path) => join(root, path))
    .filter((path) => examination.exists(path));
  const names = new Map(paths.map((path) => [path, runner.namesIn(path)]));
  const defined = new Set([...names.values()].flat());
  const missing = mentions.filter(({ name }) => !defined.has(name));
  const searches = [fatesOf(repository, runner, missing, { pathspecs: runner.pathspecs, defined })];

  // Packages repeat each other's scripts, so one that a package has lost may still be another's.
  const elsewhere = mentions.filter(({ name }) => defined.has(name));
  const namesOf = (path: string): string[] => names.get(join(root, path)) ?? [];
  const ofRoot = manifests.filter((path) => !path.includes('/')).flatMap(namesOf);
  const mayBeAnothers = (mention: Mention): boolean =>
    mention.workspace === undefined &&
    (ofRoot.includes(mention.name) || namesPackageOf(mention, manifests));
  const byManifest = Map.groupBy(elsewhere, (mention) => manifestOf(mention, manifests, root));
  for (const [manifest, own] of byManifest) {
    if (manifest === undefined) continue;
    const has = new Set(namesOf(manifest));
    const lacking = own.filter((mention) => !has.has(mention.name) && !mayBeAnothers(mention));
    searches.push(
      fatesOf(repository, runner, lacking, {
        pathspecs: [`:(literal)${manifest}`],
        defined: has,
      }).then((absences) => absences.filter(isOnRecord)),
    );
  }
  const absences = (await Promise.all(searches)).flat();
  return paths.length > 0 ? absences : absences.filter(isOnRecord);
}

/** That of the package that its command names, or else that its file speaks for. */
function manifestOf(mention: Mention, manifests: string[], root: string): string | undefined {
  const { workspace } = mention;
  const own = posix.dirname(mention.claim.place?.file.path ?? '');
  const folders =
    workspace === undefined ? [packageOf(mention)] : [posix.join(own, workspace), workspace];
  const [inFolder] = folders.flatMap((folder) =>
    manifests.filter((path) => posix.dirname(path) === folder),
  );
  if (inFolder !== undefined || workspace === undefined) return inFolder;
  return manifests.find((path) => readJson(join(root, path)).name === workspace);
}

function isOnRecord({ commit, isUncommitted }: Absence): boolean {
  return commit !== undefined || isUncommitted === true;
}

/** What git knows of scripts that these files, which now have the `defined` ones, lack. */
async function fatesOf(
  { git, isShallow }: Repository,
  runner: Runner,
  missing: Mention[],
  { pathspecs, defined }: { pathspecs: string[]; defined: Set<string> },
): Promise<Absence[]> {
  if (missing.length === 0) return [];

  const definitionsIn = (lines: string[]): Map<string, string> =>
    new Map(
      lines.flatMap((line) =>
        Array.from(
          line.matchAll(runner.definition),
          ([, name = '', body = '']) => [name, body] as const,
        ),
      ),
    );
  const commits = (await log(git, ['-p', '-U0', `-${COMMITS}`], { paths: pathspecs })).map(
    ({ commit, body }) => ({
      commit,
      hunks: hunksOf(body).map(({ removed, added }) => ({
        removed: definitionsIn(removed),
        added: definitionsIn(added),
        isOneLine: removed.length === 1,
      })),
    }),
  );

  return missing.flatMap((mention): Absence | [] => {
    const { name, claim, span } = mention;
    const last = commits.find(({ hunks }) =>
      hunks.some(({ removed, added }) => removed.has(name) || added.has(name)),
    );
    if (!last) {
      // Without "run", it may be one of the tool's own commands.
      const isSure =
        /\brun(?: -\S+)* $/.test(claim.text.slice(0, span[0])) &&
        isPlainClaim(mention) &&
        !isShallow;
      return isSure ? { mention } : [];
    }
    if (last.hunks.some(({ added }) => added.has(name))) return { mention, isUncommitted: true };
    const own = last.hunks.find(({ removed }) => removed.has(name));
    const body = own?.removed.get(name);
    // A target's line is mostly its name, so only one in the same place, over the same recipe, can be its successor.
    const places = runner === RUNNERS.package ? last.hunks : own?.isOneLine ? [own] : [];
    const [renamedTo, another] = places
      .flatMap((hunk) => [...hunk.added].filter(([other]) => !hunk.removed.has(other)))
      .filter(([other, theirs]) => theirs === body && defined.has(other))
      .map(([other]) => other);
    return {
      mention,
      commit: last.commit,
      renamedTo: another === undefined ? renamedTo : undefined,
    };
  });
}
