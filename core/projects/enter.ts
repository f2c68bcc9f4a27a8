/** Which project a caller stands in. */
import { isAbsolute } from 'node:path';
import type { Context } from '../context.ts';
import { realPath } from '../disk.ts';
import { isCheckoutRoot } from '../git/layout.ts';
import { checkoutAt, projectRootOf, type Checkout } from './checkouts.ts';

/** The checkout around the folder, which becomes one if it was not. The folder may be gone. */
export async function checkoutOfFolder(
  context: Context,
  folder: string | undefined,
  { mustBeRepository = false } = {},
): Promise<Checkout | undefined> {
  if (folder === undefined || !isAbsolute(folder)) return undefined;
  const root = projectRootOf(context, realPath(folder) ?? folder);
  const known = checkoutAt(context.store, root);
  if (known || (mustBeRepository && !isCheckoutRoot(root))) return known;
  return (await import('./register.ts')).registerCheckout(context, root);
}

/** A new worktree or clone has its project's memories from the start. Only a write makes a plain folder a project. */
export async function enterFolder(
  context: Context,
  folder: string,
  { isWriting = false } = {},
): Promise<Checkout | undefined> {
  const checkout = await checkoutOfFolder(context, folder, { mustBeRepository: !isWriting });
  context.checkout = checkout;
  return checkout;
}
