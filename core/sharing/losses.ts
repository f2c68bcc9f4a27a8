/** What a new memory file would cost, found by playing each harness's load rules with and without it. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Context } from '../context.ts';
import { isFolder, pathWithin } from '../disk.ts';
import { entriesOfFile, filesOfCheckout } from '../files/records.ts';
import type { Source } from '../harnesses/load-rules.ts';
import { launchIn, loadingHarnesses } from '../loading/launch.ts';
import { shelfOf } from '../loading/shelf.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';

/**
 * Says which harness would lose a file, if `file` were made to hold this memory alone. Every harness
 * counts, installed here or not, since the file also reaches whoever else works on the project.
 */
export async function lossFrom(
  context: Context,
  checkout: Checkout,
  file: string,
  state: MemoryState,
): Promise<string | undefined> {
  const { store } = context;
  const files = filesOfCheckout(store, checkout.id);
  const now = shelfOf(context, checkout, files);
  const then = shelfOf(context, checkout, files, (path) => path === file || existsSync(path));
  const slots = new Set(presentPlacements(state).map(({ slot }) => slot));
  const saysMore = ({ record }: Source): boolean =>
    record?.error !== null || entriesOfFile(store, record.id).some(({ slot }) => !slots.has(slot));
  // A session that starts further down can lose a file that one at the top does not.
  const below = files
    .map(({ reach }) => join(checkout.root, reach))
    .filter((folder) => pathWithin(dirname(file), folder) !== undefined && isFolder(folder));
  const isInside = pathWithin(checkout.root, file) !== undefined;
  const starts = new Set([checkout.root, ...(isInside ? [dirname(file)] : []), ...below]);

  for (const harness of await loadingHarnesses()) {
    for (const folder of starts) {
      const kept = new Set(
        launchIn(then, harness, folder, 'match').loads.map(({ source }) => source.realPath),
      );
      const lost = launchIn(now, harness, folder, 'match').loads.find(
        ({ source }) => !kept.has(source.realPath) && saysMore(source),
      )?.source.path;
      if (lost === undefined) continue;
      const shown = pathWithin(checkout.root, lost) ?? lost;
      return `A new ${basename(file)} would stop ${harness.name} from reading ${shown}.`;
    }
  }
  return undefined;
}
