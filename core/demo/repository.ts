/** Puts the sample's files on disk, with their history where git is installed. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '../environment.ts';

/** By path from a folder. Null deletes the file. */
export type Files = Record<string, string | null>;

export interface SampleCommit {
  subject: string;
  date: Date;
  files: Files;
}

const AUTHOR = ['-c', 'user.name=Memoscope demo', '-c', 'user.email=demo@example.invalid'];
const DAY_MS = 24 * 3_600_000;

export function daysAgo(days: number): Date {
  return new Date(Date.now() - days * DAY_MS);
}

export function writeFiles(folder: string, files: Files, date?: Date): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else writeFileSync(path, content);
    if (date && content !== null) utimesSync(path, date, date);
  }
}

/** Without git, the commands fail and leave a plain folder, which is a project all the same. */
export function writeRepository(
  { variables }: Environment,
  root: string,
  commits: SampleCommit[],
): void {
  const git = (args: string[], date?: string): void => {
    const dates = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const env = { ...variables, ...dates, GIT_CONFIG_NOSYSTEM: '1' };
    // Named outright, or after a failed `init` git would look for a repository further up.
    const place = args[0] === 'init' ? [] : ['--git-dir=.git'];
    spawnSync('git', [...place, ...AUTHOR, ...args], { cwd: root, env, stdio: 'ignore' });
  };
  mkdirSync(root, { recursive: true });
  git(['init']);
  for (const { subject, date, files } of commits) {
    writeFiles(root, files, date);
    git(['add', '--all']);
    git(['commit', '--message', subject], date.toISOString());
  }
}
