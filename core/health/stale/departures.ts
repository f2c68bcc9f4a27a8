/** The files that have left a repository, and where they went. */
import { extname, join } from 'node:path';
import { isCheckoutRoot } from '../../git/layout.ts';
import { remembered } from '../../git/remember.ts';
import { gitIn, gitText, type Git } from '../../git/run.ts';
import type { Examination } from '../detection.ts';
import { log, type Absence, type Logged, type Repository } from './repository.ts';

export interface Departure extends Pick<Absence, 'commit' | 'isUncommitted'> {
  path: string;
}

const COMMITS = 20_000;
const RENAMES_FOLLOWED = 5;

/** Newest first. Telling renames from deletions is slow, so that is left to `successorsOf`. */
export async function departuresOf({
  git,
  examination,
}: Pick<Repository, 'git' | 'examination'>): Promise<Departure[]> {
  const { context, checkout } = examination;
  const options = ['--no-renames', '--diff-filter=D', '--name-only', '-z'];
  const [staged, commits] = await Promise.all([
    gitText(git, 'diff-index', '--cached', ...options, 'HEAD'),
    remembered(context.store, checkout.root, 'departures', async () =>
      JSON.stringify(await log(git, [...options, `-${COMMITS}`])),
    ).then((answer) => JSON.parse(answer) as Logged[]),
  ]);
  const pathsIn = (body: string): string[] => body.split(/\0\n?/).filter(Boolean);
  return [
    ...pathsIn(staged).map((path) => ({ path, isUncommitted: true })),
    ...commits.flatMap(({ commit, body }) => pathsIn(body).map((path) => ({ path, commit }))),
  ];
}

/** Today's path for each of the departures that was a rename. */
export async function successorsOf(
  git: Git,
  asked: Departure[],
  all: Departure[],
  exists: (path: string) => boolean,
): Promise<Map<Departure, string>> {
  const latest = new Map(all.toReversed().map((each) => [each.path, each]));
  const successors = new Map<Departure, string>();
  let trails = asked.map((first) => ({ first, last: first }));
  for (let round = 0; round < RENAMES_FOLLOWED && trails.length > 0; round += 1) {
    const renames = await renamesIn(
      git,
      new Set(trails.map(({ last }) => last.commit?.hash ?? '')),
    );
    trails = trails.flatMap(({ first, last }) => {
      const path = renames.get(`${last.commit?.hash ?? ''} ${last.path}`);
      if (path === undefined) return [];
      if (exists(path)) successors.set(first, path);
      const next = exists(path) ? undefined : latest.get(path);
      return next ? { first, last: next } : [];
    });
  }
  return successors;
}

export type SuccessorFinder = (path: string) => Promise<string | undefined>;

/** Gives where git moved a file to, in absolute paths. Files of a kind that left together are looked up together. */
export function successorFinder(examination: Examination): SuccessorFinder {
  const { root } = examination.checkout;
  const git = gitIn(root, examination.context.environment);
  const exists = (path: string): boolean => examination.exists(join(root, path));
  const groupOf = ({ commit, path }: Departure): string => `${commit?.hash} ${extname(path)}`;
  const groups = new Map<string, Promise<Map<Departure, string>>>();
  let departures: Promise<Departure[]> | undefined;
  return async (path) => {
    const all = isCheckoutRoot(root)
      ? await (departures ??= departuresOf({ git, examination }))
      : [];
    const own = all.find((each) => join(root, each.path) === path);
    if (!own) return undefined;
    const successors = await groups.getOrInsertComputed(groupOf(own), (group) =>
      successorsOf(
        git,
        all.filter((each) => groupOf(each) === group),
        all,
        exists,
      ),
    );
    const successor = successors.get(own);
    return successor && join(root, successor);
  };
}

/** By commit and old path. An empty hash stands for what is staged. */
async function renamesIn(git: Git, hashes: Set<string>): Promise<Map<string, string>> {
  const options = ['-M', '--diff-filter=R', '--name-status', '-z'];
  const staged = hashes.delete('')
    ? await gitText(git, 'diff-index', '--cached', ...options, 'HEAD')
    : '';
  const commits = hashes.size > 0 ? await log(git, options, { only: [...hashes] }) : [];
  const listings = [['', staged], ...commits.map(({ commit, body }) => [commit.hash, body])];
  return new Map(
    listings.flatMap(([hash, listing = '']) =>
      Array.from(
        listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)/g),
        ([, from, to = '']) => [`${hash} ${from}`, to] as const,
      ),
    ),
  );
}
