import { join } from 'node:path';
import type { Store } from '../ledger/store.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { PERSONAL } from '../../shared/model.ts';
import { HARNESSES } from '../harnesses/index.ts';

/** The ids of the harnesses that have had a session in the project, or have settings of their own in it. */
export function harnessesInUse(
  store: Store,
  { project, root }: Checkout,
  exists: (path: string) => boolean,
): Set<string> {
  const withSessions = store.column<string>(
    'SELECT DISTINCT harness FROM sessions WHERE ? IN (scope, ?)',
    project,
    PERSONAL,
  );
  const withSettings = HARNESSES.filter(({ signs }) =>
    signs.some((name) => exists(join(root, name))),
  );
  return new Set([...withSessions, ...withSettings.map(({ id }) => id)]);
}
