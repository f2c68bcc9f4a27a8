/**
 * Symbols that recent commits took out of the code. Starting from the commits is far cheaper than
 * searching every file. A name that they show only in use is a library's.
 */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { readText } from '../../disk.ts';
import { remembered } from '../../git/remember.ts';
import type { Git } from '../../git/run.ts';
import { idOf } from '../../ledger/ids.ts';
import type { Mention } from './mentions.ts';
import { roleOf, type Role } from './ownership.ts';
import { hunksOf, log, type Absence, type Repository } from './repository.ts';

type Place = Pick<Repository, 'git' | 'examination'>;
type Removal = Pick<Absence, 'commit' | 'renamedTo'>;

/** Raise it when the answers change, which are kept until the next commit. */
const VERSION = 2;
const SYMBOL_COMMITS = 500;
const NOT_CODE = [
  '*.md',
  '*.mdc',
  '*.txt',
  '*.lock',
  '*-lock.*',
  '*.svg',
  '*.map',
  '*.snap',
  '*.min.*',
  '*rules',
].map((glob) => `:(exclude)${glob}`);
const IDENTIFIER = /[A-Za-z_]\w*/g;

export async function absentSymbols(repository: Place, mentions: Mention[]): Promise<Absence[]> {
  if (mentions.length === 0) return [];
  const { context, checkout } = repository.examination;
  const names = new Set(mentions.map(({ name }) => name));
  const key = idOf(VERSION, ...[...names].sort());
  const answer = await remembered(
    context.store,
    checkout.root,
    'symbols',
    async () => JSON.stringify([...(await removalsOf(repository, names))]),
    key,
  );
  const removals = new Map(JSON.parse(answer) as [string, Removal][]);
  return mentions.flatMap((mention) => {
    const removal = removals.get(mention.name);
    return removal ? { mention, ...removal } : [];
  });
}

async function removalsOf(
  { git, examination }: Place,
  names: Set<string>,
): Promise<Map<string, Removal>> {
  const options = ['-p', '-U0', '--no-renames', '--diff-filter=MD', `-${SYMBOL_COMMITS}`];
  const removals = new Map<string, Removal>();
  const stays = new Set<string>();
  const roles = new Map<string, Set<Role | undefined>>();
  for (const { commit, body } of await log(git, options, { paths: ['.', ...NOT_CODE] })) {
    for (const patch of body.split(/^diff --git /m)) {
      const hunks = hunksOf(patch);
      const path = /^\+\+\+ b\/(.+)/m.exec(patch)?.[1];
      let now: string | undefined;
      const removed = hunks.flatMap((hunk) => hunk.removed);
      for (const name of new Set(removed.join('\n').match(IDENTIFIER)).intersection(names)) {
        if (stays.has(name)) continue;
        for (const line of removed.filter((each) => each.includes(name)))
          roles.getOrInsert(name, new Set()).add(roleOf(name, line));
        if (removals.has(name) && removals.get(name)?.commit !== commit) continue;
        now ??= (path && readText(join(examination.checkout.root, path))) ?? '';
        if (new RegExp(`\\b${name}\\b`).test(now)) stays.add(name);
        else
          removals.set(name, {
            commit,
            renamedTo: removals.get(name)?.renamedTo ?? successorOf(name, hunks),
          });
      }
    }
  }
  const isBorrowed = (name: string): boolean =>
    roles.get(name)?.has('use') === true && !roles.get(name)?.has('definition');
  const suspects = [...removals].filter(([name]) => !stays.has(name) && !isBorrowed(name));
  const wanted = suspects.flatMap(([name, { renamedTo }]) => [name, renamedTo ?? name]);
  const present = await namesInCode(git, wanted);
  return new Map(
    suspects
      .filter(([name]) => !present.has(name))
      .map(([name, { commit, renamedTo = '' }]) => [
        name,
        { commit, renamedTo: present.has(renamedTo) ? renamedTo : undefined },
      ]),
  );
}

/** Those of the identifiers that some file of code has now. */
async function namesInCode(git: Git, names: string[]): Promise<Set<string>> {
  if (names.length === 0) return new Set();
  // One core is left for the other rules, which run meanwhile.
  const threads = `--threads=${Math.max(1, availableParallelism() - 1)}`;
  const options = [threads, '--untracked', '--no-textconv', '--no-color', '-I', '-o', '-h'];
  const search = (syntax: string[], patterns: string): ReturnType<Git> =>
    git(['grep', ...options, ...syntax, '-f', '-', '--', '.', ...NOT_CODE], patterns, {
      allowsNothing: true,
    });
  // Git passes over each file once for every pattern. One for all needs PCRE, which some builds lack.
  const output =
    (await search(['-P'], `(?<![A-Za-z0-9_])(?:${names.join('|')})(?![A-Za-z0-9_])`)) ??
    (await search(['-F', '-w'], names.join('\n')));
  if (output === undefined) throw new Error('git could not search the code in time');
  return new Set(output.toString().match(IDENTIFIER));
}

/** The identifier that stands in its place in a line that is otherwise the same. */
function successorOf(name: string, hunks: ReturnType<typeof hunksOf>): string | undefined {
  for (const { removed, added } of hunks) {
    for (const line of removed.filter((each) => each.includes(name)).slice(0, 5)) {
      const position = (line.match(IDENTIFIER) ?? ['']).indexOf(name);
      const successor = added
        .map((other) => ({ other, word: other.match(IDENTIFIER)?.[position] }))
        .find(
          ({ other, word }) =>
            word && other === line.replace(new RegExp(`\\b${name}\\b`, 'g'), word),
        );
      if (successor?.word !== undefined && successor.word !== name) return successor.word;
    }
  }
  return undefined;
}
