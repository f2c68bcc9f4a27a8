/** What the stale checks ask of git. None of these commands runs a filter, a diff driver or a hook. */
import { messageOf } from '../../../shared/errors.ts';
import type { Evidence } from '../../../shared/health-views.ts';
import { gitText, type Git } from '../../git/run.ts';
import { redactorOf } from '../../secrets/redact.ts';
import type { Examination } from '../detection.ts';
import type { Mention } from './mentions.ts';

export interface Repository {
  git: Git;
  examination: Examination;
  /** Tracked files, and others that git does not ignore. */
  files: string[];
  isShallow: boolean;
}

/** Something that a memory names and the repository lacks. */
export interface Absence {
  mention: Mention;
  /** Unset where git has no record that it was ever there. */
  commit?: Evidence['commit'];
  /** It is gone from the working tree, and no commit says so yet. */
  isUncommitted?: boolean;
  /** What to write in its place. */
  renamedTo?: string;
}

export interface Logged {
  commit: NonNullable<Evidence['commit']>;
  body: string;
}

const PLAIN = ['--no-ext-diff', '--no-textconv', '--no-color', '--encoding=UTF-8'];

/** Newest first. The commits are stored with findings, so their secrets are hidden. */
export async function log(
  git: Git,
  options: string[],
  { paths = [], only }: { paths?: string[]; only?: string[] } = {},
): Promise<Logged[]> {
  const format = '--format=%x01%H%x02%at%x02%aN%x02%s%x02';
  // A repository with no commit yet has no HEAD.
  const commits = only ? ['--no-walk', '--stdin'] : ['--ignore-missing', 'HEAD'];
  const output = await git(
    ['log', ...PLAIN, format, ...options, ...commits, '--', ...paths],
    only?.map((hash) => `${hash}\n`).join(''),
  );
  if (!output)
    throw new Error('git could not read the history, which a partial clone lacks in part');
  const logged = output
    .toString()
    .split('\x01')
    .filter((record) => /^[\da-f]{40,}/.test(record))
    .map((record) => {
      const [hash = '', seconds, author = '', subject = '', ...body] = record.split('\x02');
      const time = new Date(Number(seconds) * 1000).toISOString();
      return { commit: { hash, author, subject, time }, body: body.join('') };
    });
  const words = logged.map(({ commit }) => `${commit.author}\n${commit.subject}`);
  const { hide } = await redactorOf({}, words.join('\n'));
  return logged.map(({ commit, body }) => ({
    commit: { ...commit, author: hide(commit.author), subject: hide(commit.subject) },
    body,
  }));
}

/** Nothing if the search fails, which the person is then told. */
export function orSkipped<Found>(
  examination: Examination,
  notice: string,
  search: Promise<Found>,
): Promise<Found | undefined> {
  return search.catch((error: unknown) => {
    examination.skip('stale', `${notice}: ${messageOf(error)}.`);
    return undefined;
  });
}

export async function listFiles(git: Git): Promise<string[]> {
  const listing = await gitText(
    git,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  return listing.split('\0').filter(Boolean);
}

/** The lines that each hunk of a patch took out and put in. */
export function hunksOf(patch: string): { removed: string[]; added: string[] }[] {
  return patch
    .split(/^@@.*$/m)
    .slice(1)
    .map((hunk) => {
      const lines = (hunk.split(/^diff --git /m)[0] ?? '').split('\n');
      const signed = (sign: string): string[] =>
        lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1));
      return { removed: signed('-'), added: signed('+') };
    });
}
