/** Decides which project a folder belongs to, the first time that it is seen. */
import { basename } from 'node:path';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { isFolder } from '../disk.ts';
import { isCheckoutRoot, mainCheckout, otherCheckouts } from '../git/layout.ts';
import { remembered } from '../git/remember.ts';
import { gitIn, gitText } from '../git/run.ts';
import { append } from '../ledger/commit.ts';
import { eventId, idOf, randomId } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { allCheckouts, checkoutAt, homeOf, isCatchAll, type Checkout } from './checkouts.ts';

/** Makes the root a checkout of its project, and records keys that the project has gained. */
export async function registerCheckout(context: Context, folder: string): Promise<Checkout> {
  const { store } = context;
  const isPersonal = isCatchAll(context, folder);
  const root = isPersonal ? homeOf(context) : folder;
  // An agent that calls a demo names its own folder, which the demo would then read.
  if (context.environment.variables.MEMOSCOPE_DEMO)
    (await import('../demo/fence.ts')).keepInsideDemo(context.environment, root);
  const known = checkoutAt(store, root);
  const keys = isPersonal || !isCheckoutRoot(root) ? [] : await keysOf(context, root, known);
  if (known && newKeys(store, known.project, keys).length === 0) return known;

  const isReplaced = known && (await isAnotherRepository(context, known, keys));
  return store.write(() => {
    if (isReplaced) vacate(store, known);
    const isNew = !checkoutAt(store, root);
    const relatives = [root, ...(isPersonal ? [] : otherCheckouts(root))];
    const relative = relatives.map((other) => checkoutAt(store, other)).find(Boolean);
    const project = isPersonal ? PERSONAL : (relative?.project ?? projectFor(store, keys));
    const name = store.value<string>('SELECT name FROM projects WHERE id = ?', project);
    if (!isPersonal && (name === undefined || newKeys(store, project, keys).length > 0)) {
      const time = Date.now();
      const named = { name: name ?? basename(mainCheckout(root)), keys };
      append(store, { kind: 'project', id: eventId(time), scope: project, time, ...named });
    }
    if (isNew && !relative && keys.length > 0) followMove(store, project, root);
    store.run(
      'INSERT OR IGNORE INTO checkouts (id, project, root) VALUES (?, ?, ?)',
      randomId(),
      project,
      root,
    );
    return checkoutAt(store, root) as Checkout;
  });
}

/** An origin can be renamed and a history begun anew. Both at once are another repository in the same place. */
async function isAnotherRepository(
  { store, environment }: Context,
  { project, root, reflogTop }: Checkout,
  keys: string[],
): Promise<boolean> {
  const [lastSeen] = reflogTop?.match(/^\w+/) ?? [];
  const sharesNoKey = newKeys(store, project, keys).length === keys.length;
  if (
    !lastSeen ||
    !sharesNoKey ||
    !keys[0]?.startsWith('origin:') ||
    !hasKey(store, project, 'origin')
  )
    return false;
  // A shallow clone gets another root commit when it is deepened.
  const answer = await gitIn(root, environment)(['cat-file', '--batch-check'], lastSeen);
  return answer?.includes(' missing') ?? false;
}

/** It then counts as gone, until its repository turns up elsewhere. */
function vacate(store: Store, { id, root }: Checkout): void {
  moveCheckout(store, id, `${root} (replaced, ${id.slice(0, 8)})`);
}

function moveCheckout(store: Store, id: string, root: string): void {
  store.run('UPDATE checkouts SET root = ?, revision = revision + 1 WHERE id = ?', root, id);
}

/** A repository that turns up while its one checkout is gone has been moved, inbox and all. */
function followMove(store: Store, project: string, root: string): void {
  const [old, another] = allCheckouts(store).filter((checkout) => checkout.project === project);
  if (old && !another && !isFolder(old.root)) moveCheckout(store, old.id, root);
}

/** `https://user:token@Host/a/b.git` and `git@host:a/b` are both `host/a/b`. */
export function normaliseOrigin(address: string): string {
  return address
    .replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?/i, '$1')
    .replace(/^(?:[^/@]*@)?([^/:]+):\/?/, '$1/')
    .replace(/(\.git)?\/*$/, '')
    .toLowerCase();
}

/** Best first. They are digests, since an origin can be a local path or carry a credential. */
async function keysOf(context: Context, root: string, known?: Checkout): Promise<string[]> {
  const ask = async (): Promise<string> => JSON.stringify(await askForKeys(context, root, known));
  return JSON.parse(await remembered(context.store, root, 'keys', ask)) as string[];
}

async function askForKeys(context: Context, root: string, known?: Checkout): Promise<string[]> {
  const git = gitIn(root, context.environment);
  const askForOrigin = async (): Promise<string[]> => {
    const origin = await gitText(git, 'config', '--get', 'remote.origin.url');
    return origin ? [`origin:${idOf(normaliseOrigin(origin))}`] : [];
  };
  const askForRoot = async (): Promise<string[]> => {
    const roots = await gitText(git, 'rev-list', '--max-parents=0', '--first-parent', 'HEAD', '--');
    return roots ? [`root:${idOf(roots)}`] : [];
  };
  if (!known || !hasKey(context.store, known.project, 'root'))
    return (await Promise.all([askForOrigin(), askForRoot()])).flat();
  // Finding the root commit walks all of history, so it is done again only for a new origin.
  const origin = await askForOrigin();
  const isNew = newKeys(context.store, known.project, origin).length > 0;
  return isNew ? [...origin, ...(await askForRoot())] : origin;
}

function projectFor(store: Store, keys: string[]): string {
  const hasOrigin = keys[0]?.startsWith('origin:');
  for (const key of keys) {
    const owners = store.column<string>('SELECT project FROM project_keys WHERE key = ?', key);
    // Repositories made from one template share a root commit, and their origins tell them apart.
    const owner = owners.find(
      (id) => key === keys[0] || !hasOrigin || !hasKey(store, id, 'origin'),
    );
    if (owner !== undefined) return owner;
  }
  return keys[0] === undefined ? randomId() : idOf('project', keys[0]);
}

function keysOfProject(store: Store, project: string): string[] {
  return store.column<string>('SELECT key FROM project_keys WHERE project = ?', project);
}

function hasKey(store: Store, project: string, kind: 'origin' | 'root'): boolean {
  return keysOfProject(store, project).some((key) => key.startsWith(kind));
}

function newKeys(store: Store, project: string, keys: string[]): string[] {
  const known = keysOfProject(store, project);
  return keys.filter((key) => !known.includes(key));
}
