/** Tells an edit from a branch switch or a pull, entry by entry, since one reading can hold all three. */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.ts';
import { orNothing } from '../disk.ts';
import { gitLayout, mainCheckout } from '../git/layout.ts';
import { movesSince, type Move } from '../git/reflog.ts';
import { gitIn, readBlobs, type Git } from '../git/run.ts';
import type { Via } from '../ledger/events.ts';
import { typeNames } from '../memories/types.ts';
import { allCheckouts, type Checkout } from '../projects/checkouts.ts';
import { entriesOfBlob } from './read-entries.ts';
import { isOutside, type FileRecord } from './records.ts';

export interface Cause {
  via: Via;
  pull?: string;
  /** When git recorded it, which can be long before the file was last saved. */
  doneBy?: number;
}

/** How an entry with this key came to be in the file, or to be gone from it. */
export type CauseOf = (file: FileRecord, key: string, isAdded: boolean) => Cause;

const SETTLE_MS = 80;
const LONGEST_WAIT_MS = 3000;

export async function readCauses(
  context: Context,
  checkout: Checkout,
  files: FileRecord[],
): Promise<{ causeOf: CauseOf; reflogTop: string | null }> {
  const layout = gitLayout(checkout.root);
  const isFirstRead = checkout.walkedAt === null;
  const otherwise: Cause = {
    via: isFirstRead && !isNewWorktree(context, checkout) ? 'baseline' : 'edit',
  };
  if (!layout) return { causeOf: () => otherwise, reflogTop: null };

  if (!isFirstRead) await gitToFinish(layout.own);
  const git = gitIn(checkout.root, context.environment);
  const { moves: sinceLast, top } = await movesSince(git, checkout.reflogTop);
  const checkedOut: Move[] =
    otherwise.via === 'edit'
      ? [{ kind: 'switch', from: '', to: 'HEAD', time: Infinity }, ...sinceLast]
      : [];
  const moves = isFirstRead ? checkedOut : sinceLast;

  const keysAt = new Map<string, Map<string, number>>();
  for (const file of files) {
    if (moves.length > 0 && !isOutside(file.path))
      await readKeys(context, git, file, moves, keysAt);
  }
  const causeOf: CauseOf = (file, key, isAdded) => {
    const count = (commit: string): number => keysAt.get(`${commit}:${file.path}`)?.get(key) ?? 0;
    const explaining = moves.filter(
      ({ from, to }) => Math.sign(count(to) - count(from)) === (isAdded ? 1 : -1),
    );
    // A move that a later one reversed dates nothing.
    const last = moves.findLast(({ from, to }) => count(to) !== count(from));
    const doneBy = !isFirstRead && last === explaining.at(-1) ? last?.time : undefined;
    // What was committed here was first edited here, whatever git did with it afterwards.
    if (explaining.length === 0 || explaining.some(({ kind }) => kind === 'commit'))
      return { ...otherwise, doneBy };
    const pull = explaining.find(({ kind }) => kind === 'pull');
    if (pull) return { via: 'pull', pull: pull.to, doneBy };
    return { via: isFirstRead ? 'baseline' : 'switch', doneBy };
  };
  return { causeOf, reflogTop: top };
}

/** Agents make worktrees and write in them at once, so there only what was checked out is old. */
function isNewWorktree({ store }: Context, checkout: Checkout): boolean {
  if (mainCheckout(checkout.root) === checkout.root) return false;
  const madeAt = orNothing(() => statSync(join(checkout.root, '.git')).ctimeMs) ?? 0;
  return allCheckouts(store).some(
    ({ project, firstReadAt }) =>
      project === checkout.project && firstReadAt !== null && firstReadAt < madeAt,
  );
}

/** Git writes the files first and the reflog last. */
async function gitToFinish(gitFolder: string): Promise<void> {
  const isBusy = (): boolean => {
    const age = Date.now() - (orNothing(() => statSync(join(gitFolder, 'index')).mtimeMs) ?? 0);
    return existsSync(join(gitFolder, 'index.lock')) || Math.abs(age) < SETTLE_MS;
  };
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (isBusy() && performance.now() < deadline) await sleep(SETTLE_MS / 4);
}

async function readKeys(
  context: Context,
  git: Git,
  file: FileRecord,
  moves: Move[],
  keysAt: Map<string, Map<string, number>>,
): Promise<void> {
  const commits = new Set(moves.flatMap(({ from, to }) => [from, to]).filter(Boolean));
  const names = Array.from(commits, (commit) => `${commit}:${file.path}`);
  const kind = { ...file, knownTypes: typeNames(context.store) };
  const byBlob = new Map<string, Map<string, number>>();
  for (const [index, blob] of (await readBlobs(git, names)).entries()) {
    if (!blob) continue;
    const counts = byBlob.get(blob.id) ?? new Map<string, number>();
    if (!byBlob.has(blob.id)) {
      for (const { key } of await entriesOfBlob(blob.bytes, kind))
        counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    byBlob.set(blob.id, counts);
    keysAt.set(names[index] ?? '', counts);
  }
}
