/** Paths that are nowhere in the checkout, and what became of them. */
import { join, posix } from 'node:path';
import { isOutside } from '../../files/records.ts';
import { gitText } from '../../git/run.ts';
import { fileNameOf } from '../../text/paths.ts';
import type { Mention } from './mentions.ts';
import { log, type Absence, type Repository } from './repository.ts';

interface Departure extends Pick<Absence, 'commit' | 'isUncommitted'> {
  path: string;
}

const BUILD_OUTPUT =
  /(?:^|\/)(?:dist|build|out|target|node_modules|coverage|vendor|tmp|logs?|__pycache__|\.(?:next|venv|cache|git|env\S*))(?:\/|$)|\.log$/;
const COMMITS = 20_000;
const RENAMES = 4;

/** Where the path could be meant from: the root, the file's own folder, and the folder that it speaks for. */
function readingsOf({ name, claim: { place } }: Mention): string[] {
  const file = place && !isOutside(place.file.path) ? place.file : undefined;
  const bases = new Set(['', file?.reach ?? '', posix.dirname(file?.path ?? '')]);
  return Array.from(bases, (base) => posix.join(base, name).replace(/\/$/, '')).filter(
    (path) => !path.startsWith('..'),
  );
}

function tailOf({ name }: Mention): string {
  return posix.normalize(name).replace(/^(?:\.\.\/)+|\/$/g, '');
}

/** Files by their own name, and by the name of each folder on their way. */
function byName<Item>(
  items: Item[],
  pathOf: (item: Item) => string,
  wanted: Set<string>,
): Map<string, Item[]> {
  const found = new Map<string, Item[]>();
  for (const item of items)
    for (const part of pathOf(item).split('/'))
      for (const name of [part, part.replace(/\.\w+$/, '')])
        if (wanted.has(name)) (found.get(name) ?? found.set(name, []).get(name))?.push(item);
  return found;
}

/** People leave out leading folders, and the extension of a module. */
function endsIn(path: string, tail: string): boolean {
  return `/${path}/`.includes(`/${tail}/`) || `/${path.replace(/\.\w+$/, '')}`.endsWith(`/${tail}`);
}

export async function absentPaths(repository: Repository, mentions: Mention[]): Promise<Absence[]> {
  const { git, examination, files } = repository;
  const isThere = (path: string): boolean =>
    examination.exists(join(examination.checkout.root, path));
  const unfound = mentions.filter(
    (mention) =>
      !BUILD_OUTPUT.test(mention.name) &&
      readingsOf(mention).length > 0 &&
      !readingsOf(mention).some(isThere),
  );
  const namesOf = (some: Mention[]): Set<string> =>
    new Set(some.map((each) => fileNameOf(tailOf(each))));
  const matching = <Item>(
    index: Map<string, Item[]>,
    pathOf: (item: Item) => string,
    mention: Mention,
  ): Item[] =>
    (index.get(fileNameOf(tailOf(mention))) ?? []).filter((item) =>
      endsIn(pathOf(item), tailOf(mention)),
    );
  const present = byName(unfound.length > 0 ? files : [], String, namesOf(unfound));
  const missing = unfound.filter((mention) => !matching(present, String, mention).some(isThere));
  if (missing.length === 0) return [];

  const [ignored, departures] = await Promise.all([
    git(
      ['check-ignore', '--no-index', '-z', '--stdin'],
      missing
        .map(({ name }) => posix.normalize(name))
        .filter((name) => !name.startsWith('..'))
        .join('\0'),
    ),
    departuresOf(repository),
  ]);
  const isIgnored = new Set(ignored?.toString().split('\0'));
  const pathOf = ({ path }: Departure): string => path;
  const departed = byName(departures, pathOf, namesOf(missing));
  const renames = renameFinder(repository, departures);
  const folders = lazyExtensions(files);

  const absences: Absence[] = [];
  for (const mention of missing.filter(({ name }) => !isIgnored.has(posix.normalize(name)))) {
    const deleted = matching(present, String, mention).map((path) => ({
      path,
      isUncommitted: true,
    }));
    const all: Departure[] = [...deleted, ...matching(departed, pathOf, mention)];
    const readings = readingsOf(mention);
    const departure =
      all.find(({ path }) => readings.some((each) => `${path}/`.startsWith(`${each}/`))) ?? all[0];
    if (departure) {
      const { path, ...when } = departure;
      const successor = await renames(departure);
      const isKnown = successor !== undefined && isThere(successor);
      absences.push({
        mention,
        ...when,
        renamedTo: isKnown ? respelt(mention, path, successor) : undefined,
      });
    } else if (
      !repository.isShallow &&
      readings.some((path) => mention.name.includes('/') && folders(path))
    )
      absences.push({ mention });
  }
  return absences;
}

/** Whether the path's folder has other files of its kind, which makes it a claim about this repository. */
function lazyExtensions(files: string[]): (path: string) => boolean {
  const kindOf = (path: string): string => `${posix.dirname(path)}/${posix.extname(path)}`;
  let kinds: Set<string> | undefined;
  return (path) =>
    /\.(?!md$)\w+$/.test(path) && (kinds ??= new Set(files.map(kindOf))).has(kindOf(path));
}

/** Newest first. Telling renames from deletions is slow, so that is done only for the commits that matter. */
async function departuresOf({ git }: Repository): Promise<Departure[]> {
  const options = ['--no-renames', '--diff-filter=D', '--name-only', '-z'];
  const [staged, commits] = await Promise.all([
    gitText(git, 'diff-index', '--cached', ...options, 'HEAD'),
    log(git, [...options, `-${COMMITS}`]),
  ]);
  const pathsIn = (body: string): string[] => body.split(/\0\n?/).filter(Boolean);
  return [
    ...pathsIn(staged).map((path) => ({ path, isUncommitted: true })),
    ...commits.flatMap(({ commit, body }) => pathsIn(body).map((path) => ({ path, commit }))),
  ];
}

function renameFinder(
  { git, files }: Repository,
  departures: Departure[],
): (departure: Departure) => Promise<string | undefined> {
  const byCommit = new Map<string, Map<string, string>>();
  const latest = new Map(departures.toReversed().map((each) => [each.path, each]));
  const current = new Set(files);
  const follow = async ({ path, commit }: Departure, depth = 0): Promise<string | undefined> => {
    const key = commit?.hash ?? '';
    if (!byCommit.has(key)) {
      const command = commit
        ? ['diff-tree', '-r', '--no-commit-id', key]
        : ['diff-index', '--cached', 'HEAD'];
      const listing = await gitText(
        git,
        ...command,
        '-M',
        '--diff-filter=R',
        '--name-status',
        '-z',
      );
      const pairs = listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)/g);
      byCommit.set(key, new Map(Array.from(pairs, ([, from = '', to = '']) => [from, to])));
    }
    const successor = byCommit.get(key)?.get(path);
    const next =
      successor === undefined || current.has(successor) ? undefined : latest.get(successor);
    return next && depth < RENAMES ? follow(next, depth + 1) : successor;
  };
  return follow;
}

/** The new path, written from where the old one was. For a folder, `old` and `now` are of a file in it. */
function respelt(mention: Mention, old: string, now: string): string | undefined {
  const [name, tail] = [mention.name, tailOf(mention)];
  const at = `/${old}`.lastIndexOf(`/${tail}`);
  const [lead, rest] = [old.slice(0, at), old.slice(at + tail.length)];
  if (!now.endsWith(rest)) return undefined;
  const whole = now.slice(0, now.length - rest.length);
  const shortened = whole.startsWith(lead) ? whole.slice(lead.length) : undefined;
  const spelt =
    shortened === undefined
      ? whole + (name.endsWith('/') ? '/' : '')
      : name.replace(tail, () => shortened);
  return whole === '' || spelt === name ? undefined : spelt;
}
