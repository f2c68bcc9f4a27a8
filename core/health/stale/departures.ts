/** The files that have left a repository, and where they went. */
import { join } from 'node:path';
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

/** Where git moved the file to. Both paths are absolute. */
export async function successorOf(
  examination: Examination,
  path: string,
): Promise<string | undefined> {
  const { root } = examination.checkout;
  if (!isCheckoutRoot(root)) return undefined;
  const git = gitIn(root, examination.context.environment);
  const all = await departuresOf({ git, examination });
  const own = all.find((each) => join(root, each.path) === path);
  const exists = (each: string): boolean => examination.exists(join(root, each));
  const successor = own && (await successorsOf(git, [own], all, exists)).get(own);
  return successor && join(root, successor);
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
