/** Why a folder that the person adds brings nothing. */
import { resolve } from 'node:path';
import type { Input, Outputs } from '../../shared/api.ts';
import type { Context } from '../context.ts';
import { realPath } from '../disk.ts';
import { expandHome } from '../environment.ts';
import { isPurgedProject } from '../purging/purged.ts';
import { readSettings } from '../settings.ts';
import { checkoutAt, projectRootOf } from './checkouts.ts';
import { isUnwatched } from './watching.ts';

const PURGED = 'its project was purged, and is kept out until you allow it again under Purges';
const UNWATCHED =
  'its project was removed; watch it again in Settings, or with "memoscope settings --watch"';

/** For after a scan, since a new clone is only then known as its project. */
export function keptOut(context: Context, { folders }: Input<'keptOut'>): Outputs['keptOut'] {
  const { store, environment } = context;
  const settings = readSettings(store);
  return folders.flatMap((typed) => {
    const path = realPath(resolve(expandHome(typed, environment.home)));
    const checkout = path && checkoutAt(store, projectRootOf(context, path));
    if (!checkout) return [];
    if (isPurgedProject(store, checkout.project)) return { path, cause: PURGED };
    return isUnwatched(settings, checkout.project) ? { path, cause: UNWATCHED } : [];
  });
}
