/** Paths that are nowhere in the checkout, and what became of them. */
import { join, posix } from 'node:path';
import { isFolder, listFolder } from '../../disk.ts';
import { isOutside } from '../../files/records.ts';
import { fileNameOf } from '../../text/paths.ts';
import { departuresOf, successorsOf, type Departure } from './departures.ts';
import { isPlainClaim, namesPackageOf, packageOf, type Mention } from './mentions.ts';
import { orSkipped, type Absence, type Repository } from './repository.ts';

const BUILD_OUTPUT =
  /(?:^|\/)(?:dist|build|out|target|node_modules|coverage|vendor|tmp|logs?|__pycache__|\.(?:next|venv|cache|git))(?:\/|$)|\.log$/;

/** Where the path could be meant from: the root, the file's own folder, and the folder that it speaks for. */
function readingsOf({ name, claim: { place } }: Mention): string[] {
  const file = place && !isOutside(place.file.path) ? place.file : undefined;
  const bases = new Set(['', file?.reach ?? '', posix.dirname(file?.path ?? '')]);
  return Array.from(bases, (base) => posix.join(base, name).replace(/\/$/, '')).filter(
    (path) => !path.startsWith('..'),
  );
}

function isInAnotherPackage(mention: Mention, path: string): boolean {
  const folder = packageOf(mention);
  return folder !== undefined && !path.startsWith(`${folder}/`) && !namesPackageOf(mention, [path]);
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
  // Cutting up every path of a large repository takes far longer than ruling most out.
  const mayHold = new RegExp(
    `(?:^|/)(?:${[...wanted]
      .sort()
      .map((name) => RegExp.escape(name))
      .join('|')})`,
  );
  for (const item of items.filter((each) => mayHold.test(pathOf(each)))) {
    const names = pathOf(item).split('/');
    const stem = names.at(-1)?.replace(/\.[^.]*$/, '') ?? '';
    for (const name of wanted.intersection(new Set([...names, stem])))
      found.getOrInsert(name, []).push(item);
  }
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
  // Git has no empty folders, so one is what is left where its files were removed.
  const isLeftEmpty = (path: string): boolean => {
    const folder = join(examination.checkout.root, path);
    return !/\.\w+$/.test(path) && isFolder(folder) && listFolder(folder).length === 0;
  };
  const unfound = mentions.filter(
    (mention) =>
      !BUILD_OUTPUT.test(mention.name) &&
      readingsOf(mention).length > 0 &&
      !readingsOf(mention).some((path) => isThere(path) && !isLeftEmpty(path)),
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
  const standing = (mention: Mention): string[] =>
    matching(present, String, mention).filter(isThere);
  // Packages repeat each other's names, so a namesake in another one may hide a loss.
  const missing = unfound.filter((mention) =>
    standing(mention).every((path) => isInAnotherPackage(mention, path)),
  );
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
  const hasSiblings = lazyExtensions(files);

  const lost = missing
    .filter(({ name }) => !isIgnored.has(posix.normalize(name)))
    .flatMap((mention) => {
      const deleted = matching(present, String, mention)
        .filter((path) => !isThere(path))
        .map((path) => ({ path, isUncommitted: true }));
      const all: Departure[] = [...deleted, ...matching(departed, pathOf, mention)];
      const isAsWritten = ({ path }: Departure): boolean =>
        readingsOf(mention).some((reading) => `${path}/`.startsWith(`${reading}/`));
      const own = all.find(isAsWritten);
      if (standing(mention).length > 0) return own ? { mention, departure: own } : [];
      return { mention, departure: own ?? all[0] };
    });
  const followed = lost.flatMap(({ departure }) => departure ?? []);
  const successors = await orSkipped(
    repository.examination,
    'A path that is called removed may have been renamed',
    successorsOf(git, followed, departures, isThere),
  );
  return lost.flatMap(({ mention, departure }): Absence | [] => {
    if (!departure) {
      const isClaimed =
        mention.name.includes('/') &&
        isPlainClaim(mention) &&
        readingsOf(mention).some(hasSiblings);
      return isClaimed && !repository.isShallow ? { mention } : [];
    }
    const { path, ...when } = departure;
    const successor = successors?.get(departure);
    return { mention, ...when, renamedTo: successor && respelt(mention, path, successor) };
  });
}

/** Whether the path's folder has other files of its kind, which makes it a claim about this repository. */
function lazyExtensions(files: string[]): (path: string) => boolean {
  const kindOf = (path: string): string => `${posix.dirname(path)}/${posix.extname(path)}`;
  let kinds: Set<string> | undefined;
  return (path) =>
    /\.(?!md$)\w+$/.test(path) && (kinds ??= new Set(files.map(kindOf))).has(kindOf(path));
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
