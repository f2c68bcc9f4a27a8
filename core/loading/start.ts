/** The checkout and the folder that a caller asks about. */
import { isAbsolute, resolve } from 'node:path';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { isFolder, pathWithin, realPath } from '../disk.ts';
import { filesOfCheckout } from '../files/records.ts';
import { syncCheckout } from '../files/sync.ts';
import { mainCheckout } from '../git/layout.ts';
import { allCheckouts, homeOf, type Checkout } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { shelfOf, type Shelf } from './shelf.ts';

export interface Start {
  checkout: Checkout;
  folder: string;
  shelf: Shelf;
}

export async function startAt(context: Context, scope: string, typed = '.'): Promise<Start> {
  const { store, caller } = context;
  const personal = await registerCheckout(context, homeOf(context));
  const checkouts = allCheckouts(store).filter(
    ({ project, root }) => project === scope && isFolder(root),
  );
  const checkout = isAbsolute(typed)
    ? checkouts
        .toSorted((a, b) => b.root.length - a.root.length)
        .find(({ root }) => pathWithin(root, realPath(typed) ?? typed) !== undefined)
    : (checkouts.find(({ id }) => id === context.checkout?.id) ??
      checkouts.find(({ root }) => mainCheckout(root) === root) ??
      checkouts[0]);
  if (checkouts.length === 0)
    throw new MemoscopeError('not-found', 'That project has no folder on this machine.');
  const folder = realPath(resolve(checkout?.root ?? '', typed));
  if (folder === undefined || !isFolder(folder))
    throw new MemoscopeError('not-found', `There is no folder at ${typed}.`);
  if (!checkout || pathWithin(checkout.root, folder) === undefined)
    throw new MemoscopeError('invalid', `${typed} is not in that project.`);

  // The window's watcher keeps the records fresh. A command has nothing to do that for it.
  for (const { id, walkedAt } of [personal, checkout]) {
    if (caller.kind !== 'person' || walkedAt === null)
      await syncCheckout(context, id, { isFull: true });
  }
  const shelf = shelfOf(context, checkout, filesOfCheckout(store, checkout.id));
  return { checkout, folder, shelf };
}
