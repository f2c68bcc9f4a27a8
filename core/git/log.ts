import { join } from 'node:path';
import type { Commit } from '../../shared/model.ts';
import { readText } from '../disk.ts';
import { LIMITS } from '../limits.ts';
import type { GitLayout } from './layout.ts';
import { gitText, type Git } from './run.ts';

/** What one commit did to a file: the blobs before and after. */
export interface Revision {
  commit: Commit;
  time: number;
  before: string;
  after: string;
}

/** A file's commits, newest first and across renames, back to the commit `since` if given. */
export async function fileLog(
  git: Git,
  layout: GitLayout,
  path: string,
  since: string | null,
): Promise<Revision[]> {
  const output = await gitText(
    git,
    'log',
    '--follow',
    '--no-merges',
    '--topo-order',
    '--root',
    '--raw',
    '--no-abbrev',
    '--no-ext-diff',
    '--no-textconv',
    '--no-color',
    '--ignore-missing',
    '--encoding=UTF-8',
    `-${LIMITS.commitsPerFile}`,
    '--format=%x01%H%x00%at%x00%aN%x00%s%x00',
    'HEAD',
    ...(since === null ? [] : [`^${since}`]),
    '--',
    `:(literal)${path}`,
  );
  // At the edge of a shallow clone, a commit seems to add every line that it merely contains.
  const shallowEdge = readText(join(layout.common, 'shallow')) ?? '';
  return output.split('\x01').flatMap((record) => {
    const [hash = '', seconds, author = '', subject = '', raw = ''] = record.split('\0');
    const [, before, after] = /^:\d+ \d+ (\w+) (\w+)/m.exec(raw) ?? [];
    if (before === undefined || after === undefined || shallowEdge.includes(hash)) return [];
    return { commit: { hash, author, subject }, time: Number(seconds) * 1000, before, after };
  });
}
