/** Decides which checkouts need checking again. It is cheap, and loads no rule unless one does. */
import { statSync } from 'node:fs';
import type { FindingRule } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import { DAY_MS } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import { isFolder, orNothing } from '../disk.ts';
import { mainCheckout } from '../git/layout.ts';
import { stampOf as gitStampOf } from '../git/remember.ts';
import type { Store } from '../ledger/store.ts';
import { allCheckouts, type Checkout } from '../projects/checkouts.ts';
import { isPurgedProject } from '../purging/purged.ts';
import { IS_WRITE } from '../sessions/traces.ts';

export interface Skip {
  rule: FindingRule | null;
  cause: string;
}

interface Check {
  stamp: string;
  seq: number;
  time: number;
  probes: string;
}

/** Raise it when the rules change. */
const VERSION = 9;
export const RECENT_WRITE_MS = 30 * DAY_MS;
/** How long after a call its result may still arrive. */
const RESULT_MS = 600_000;

/** For each project, the caller's checkout, else the main one. A branch in progress is no news. */
export function checkedCheckouts({ store, checkout }: Context, scopes?: string[]): Checkout[] {
  const all = allCheckouts(store).filter(
    ({ project }) => (scopes?.includes(project) ?? true) && !isPurgedProject(store, project),
  );
  return Array.from(Map.groupBy(all, ({ project }) => project).values()).flatMap(
    (own) =>
      (own.length > 1 &&
        (own.find(({ id }) => id === checkout?.id) ??
          own.find(({ root }) => isFolder(root) && mainCheckout(root) === root) ??
          own.find(({ root }) => isFolder(root)))) ||
      own.slice(0, 1),
  );
}

export function signatureOf(path: string): string {
  const stats = orNothing(() => statSync(path, { throwIfNoEntry: false }));
  if (!stats) return '';
  // Source files change all day, and matter here only by being there.
  return stats.isFile() && /(?:\.(?:jsonc?|toml|md)|(?:make|just)file)$/i.test(path)
    ? String(stats.mtimeMs)
    : '1';
}

export function stampOf(store: Store, { root, revision }: Checkout): string {
  const personal = store.value<number>(
    'SELECT revision FROM checkouts WHERE project = ?',
    PERSONAL,
  );
  return [VERSION, revision, personal, isFolder(root), gitStampOf(root)].join();
}

function isFresh(store: Store, checkout: Checkout): boolean {
  const check = store.get<Check>('SELECT * FROM checks WHERE checkout = ?', checkout.id);
  if (check?.stamp !== stampOf(store, checkout)) return false;
  const kinds = store.column<string>(
    `SELECT DISTINCT kind FROM events WHERE seq > ? AND scope IN (?, '${PERSONAL}')`,
    check.seq,
    checkout.project,
  );
  if (
    kinds.some((kind) => ['write', 'retraction', 'verdict', 'stand-in', 'tombstone'].includes(kind))
  )
    return false;
  const hasNewCalls =
    kinds.includes('passage') &&
    store.value(
      `SELECT 1 FROM traces JOIN sessions ON id = session
       WHERE ${IS_WRITE} AND time > ? AND scope = ? AND (seq > ? OR time > ?)`,
      Date.now() - RECENT_WRITE_MS,
      checkout.project,
      check.seq,
      check.time - RESULT_MS,
    );
  const probes = JSON.parse(check.probes) as [path: string, signature: string][];
  return !hasNewCalls && probes.every(([path, signature]) => signatureOf(path) === signature);
}

export async function refreshFindings(context: Context, scopes?: string[]): Promise<void> {
  for (const checkout of checkedCheckouts(context, scopes)) {
    if (isFresh(context.store, checkout)) continue;
    await (await import('./examine.ts')).examine(context, checkout);
  }
}
