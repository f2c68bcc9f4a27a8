/** Which memory files stay on this machine, and which go to everyone who has the repository. */
import type { Context } from '../context.ts';
import { fileById, fileId, isOutside, shownPath } from '../files/records.ts';
import { gitIn } from '../git/run.ts';
import { checkoutById } from '../projects/checkouts.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';

/** As in `CLAUDE.local.md` and `agent-memory-local/`. */
const LOCAL = /\.local\.\w+$|-local\//;

export async function isPrivate(
  context: Context,
  checkout: string,
  path: string,
): Promise<boolean> {
  const root = checkoutById(context.store, checkout)?.root;
  if (root === undefined || isOutside(path) || LOCAL.test(path)) return true;
  const git = gitIn(root, context.environment);
  return (await git(['check-ignore', '--quiet', '--', path])) !== undefined;
}

/** One of the memory's files, if all of them are private. */
export async function privateFileOf(context: Context, state: MemoryState): Promise<string | null> {
  const placements = presentPlacements(state);
  for (const { checkout, path } of placements)
    if (!(await isPrivate(context, checkout, path))) return null;
  const [first] = placements;
  const file = first && fileById(context.store, fileId(first.checkout, first.path));
  return file ? shownPath(file) : null;
}
