/** Starting git costs more than the rest of a rescan, so its answers are kept while they hold. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../shared/time.ts';
import { orNothing, readText } from '../disk.ts';
import type { Store } from '../ledger/store.ts';
import { gitLayout } from './layout.ts';

/** Changes whenever the repository's configuration or its current commit does. */
export function stampOf(root: string): string {
  const { own = root, common = root } = gitLayout(root) ?? {};
  const head = readText(join(own, 'HEAD')) ?? '';
  const branch = /^ref: (.+)/.exec(head)?.[1] ?? 'HEAD';
  const files = ['config', 'packed-refs', branch, 'reftable'].map((name) => join(common, name));
  const stamps = [...files, join(own, 'reftable')].map((path) => {
    const { ino, ctimeMs } = orNothing(() => statSync(path, { throwIfNoEntry: false })) ?? {};
    return [ino, ctimeMs];
  });
  // An answer from a git that failed must not stand for ever.
  return [head.trim(), stamps, Math.floor(Date.now() / DAY_MS)].join();
}

/** For a question that depends on nothing else, or only on its `terms`. */
export async function remembered(
  store: Store,
  root: string,
  question: string,
  ask: () => Promise<string>,
  terms = '',
): Promise<string> {
  const stamp = stampOf(root) + terms;
  const sql = 'SELECT answer FROM git_answers WHERE root = ? AND question = ? AND stamp = ?';
  const known = store.value<string>(sql, root, question, stamp);
  if (known !== undefined) return known;
  const answer = await ask();
  store.writeUnsynced(() =>
    store.run('REPLACE INTO git_answers VALUES (?, ?, ?, ?)', root, question, stamp, answer),
  );
  return answer;
}
