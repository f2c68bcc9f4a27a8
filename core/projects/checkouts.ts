/** The folders on this machine that belong to each project. */
import { tmpdir } from 'node:os';
import { basename, dirname } from 'node:path';
import { PERSONAL } from '../../shared/model.ts';
import type { Scope } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { realPath } from '../disk.ts';
import { isCheckoutRoot } from '../git/layout.ts';
import type { Store } from '../ledger/store.ts';

export interface Checkout {
  id: string;
  project: string;
  root: string;
  /** Changes with every change to its files' records, so that two scanners cannot both record one. */
  revision: number;
  firstReadAt: number | null;
  /** When all of its folders were last searched. */
  walkedAt: number | null;
  reflogTop: string | null;
}

const CHECKOUTS = `SELECT id, project, root, revision, first_read_at AS firstReadAt, walked_at AS walkedAt,
  reflog_top AS reflogTop FROM checkouts`;

export function allCheckouts(store: Store): Checkout[] {
  return store.all<Checkout>(`${CHECKOUTS} ORDER BY rowid`);
}

export function checkoutById(store: Store, id: string): Checkout | undefined {
  return store.get<Checkout>(`${CHECKOUTS} WHERE id = ?`, id);
}

export function checkoutAt(store: Store, root: string): Checkout | undefined {
  return store.get<Checkout>(`${CHECKOUTS} WHERE root = ?`, root);
}

export function homeOf({ environment }: Context): string {
  return realPath(environment.home) ?? environment.home;
}

/** Folders that hold everything, and so are nobody's project. */
export function isCatchAll(context: Context, folder: string): boolean {
  return folder === homeOf(context) || folder === dirname(folder) || folder === realPath(tmpdir());
}

/** The nearest folder, from this one up, that passes the test. */
export function closest(
  context: Context,
  start: string,
  test: (folder: string) => boolean,
): string | undefined {
  for (let folder = start; !isCatchAll(context, folder); folder = dirname(folder)) {
    if (test(folder)) return folder;
  }
  return undefined;
}

/** The root of the project around a real path: the nearest repository or known folder, or itself. */
export function projectRootOf(context: Context, folder: string): string {
  const isRoot = (candidate: string): boolean =>
    isCheckoutRoot(candidate) || checkoutAt(context.store, candidate) !== undefined;
  return closest(context, folder, isRoot) ?? folder;
}

export function scopeOf(store: Store, id: string): Scope {
  if (id === PERSONAL) return { id, name: 'Personal' };
  return {
    id,
    name: store.value<string>('SELECT name FROM projects WHERE id = ?', id) ?? 'Unknown project',
  };
}

/** The checkout's folder name, where its project has files in more than one. */
export function checkoutLabel(store: Store, id: string): string | null {
  const root = store.value<string>(
    `SELECT root FROM checkouts own WHERE id = ? AND EXISTS (
       SELECT 1 FROM checkouts other JOIN files ON files.checkout = other.id
       WHERE other.project = own.project AND other.id <> own.id)`,
    id,
  );
  return root === undefined ? null : basename(root);
}
