/** An import only appends events that the store lacks, so running it again finishes it. It writes no memory file. */
import { basename } from 'node:path';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { ImportReport } from '../../shared/snapshot-views.ts';
import { backUp } from '../backups/back-up.ts';
import type { Context } from '../context.ts';
import { realPath } from '../disk.ts';
import { appendInBulk } from '../ledger/bulk.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import { idOf, randomId } from '../ledger/ids.ts';
import { isCatchAll, projectRootOf } from '../projects/checkouts.ts';
import { sweep } from '../purging/sweep.ts';
import { refreshTallies } from '../receipts/tally.ts';
import { arrivals, offerOf, type Offer } from './offer.ts';
import { recordImport } from './record.ts';
import { survey } from './survey.ts';

export async function previewImport(
  context: Context,
  input: Input<'import'>,
): Promise<ImportReport> {
  return survey(context, await offerOf(context, input), input.trust ?? false);
}

async function importFrom(context: Context, input: Input<'import'>): Promise<ImportReport> {
  const { store } = context;
  const { trust = false } = input;
  const offer = await offerOf(context, input);
  const report = await survey(context, offer, trust);
  backUp(context, { ifDue: true });

  const key = idOf(offer.path ?? input.text ?? '');
  // An archive names its own projects.
  const scope = offer.isArchive ? null : (input.scope ?? PERSONAL);
  const record = { path: offer.path, source: offer.source, trust, scope };
  recordImport(store, key, { ...record, isFinished: false });
  try {
    if (report.events > 0) await appendInBulk(context, admittedFrom(context, offer, trust));
  } catch (error) {
    if (!(error instanceof MemoscopeError && error.code === 'cancelled')) throw error;
    throw new MemoscopeError(
      'cancelled',
      'Cancelled. What was imported so far stays, and importing again finishes it.',
    );
  }
  await sweep(context);
  refreshTallies(store);
  const housed = input.folder === undefined ? undefined : house(context, report, input.folder);
  recordImport(store, key, { ...record, isFinished: true });
  return {
    ...report,
    scopes: report.scopes.map((each) => (each.id === housed ? { ...each, hasFolder: true } : each)),
  };
}

export { importFrom as import };

async function* admittedFrom(
  { store }: Context,
  offer: Offer,
  trust: boolean,
): AsyncGenerator<LedgerEvent[]> {
  for await (const { admitted } of arrivals(store, offer, { trust, label: 'Importing' })) {
    const actions = admitted.flatMap(({ action }) => action ?? []);
    const sql = 'INSERT OR IGNORE INTO imported_actions SELECT value FROM json_each(?)';
    if (actions.length > 0) store.writeUnsynced(() => store.run(sql, JSON.stringify(actions)));
    yield admitted;
  }
}

/** Git tells a clone's project. One without commits is known only by its name. Gives the project that got the folder. */
function house(context: Context, { scopes }: ImportReport, folder: string): string | undefined {
  const { store } = context;
  const root = projectRootOf(context, realPath(folder) ?? folder);
  const [project, another] = scopes.filter(
    ({ id, name, hasFolder }) =>
      !hasFolder &&
      name === basename(root) &&
      store.value('SELECT 1 FROM project_keys WHERE project = ?', id) === undefined,
  );
  if (!project || another || isCatchAll(context, root)) return undefined;
  // A folder that was only ever listed has a project with nothing in it, and may change over.
  const { changes } = store.write(() =>
    store.run(
      `INSERT INTO checkouts (id, project, root) VALUES (?, ?, ?)
       ON CONFLICT (root) DO UPDATE SET project = excluded.project
       WHERE NOT EXISTS (SELECT 1 FROM memories WHERE scope = checkouts.project)`,
      randomId(),
      project.id,
      root,
    ),
  );
  return changes > 0 ? project.id : undefined;
}
