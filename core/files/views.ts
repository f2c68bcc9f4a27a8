/** Memory files in the words of the contract. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { FileDetail, MemoryFile } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { orNothing } from '../disk.ts';
import type { Store } from '../ledger/store.ts';
import { splitLines, withoutEnd } from '../markdown/lines.ts';
import { viewer } from '../memories/view.ts';
import {
  allCheckouts,
  checkoutById,
  checkoutLabel,
  scopeOf,
  type Checkout,
} from '../projects/checkouts.ts';
import { redactorFor, secretsIn } from '../secrets/redact.ts';
import { readSurvivor } from '../state/read.ts';
import { isDiverged, statusOf } from '../state/state.ts';
import { fileById, filesOfCheckout, shownPath, spotsOfFile, type FileRecord } from './records.ts';
import { syncCheckout } from './sync.ts';
import { readTextFile } from './text-file.ts';

export function files({ store }: Context, { scopes }: Input<'files'>): MemoryFile[] {
  return store.read(() =>
    allCheckouts(store)
      .filter(({ project }) => !scopes || scopes.includes(project))
      .flatMap((checkout) =>
        filesOfCheckout(store, checkout.id).map((record) => summaryOf(store, checkout, record)),
      ),
  );
}

export async function file(context: Context, { id }: Input<'file'>): Promise<FileDetail> {
  const { store } = context;
  const known = recordOf(store, id);
  const onDisk = known.error === null ? orNothing(() => readTextFile(known.realPath)) : undefined;
  // The marks must be those of the lines shown, even if the watcher has not caught up yet.
  if (known.error === null && onDisk?.hash !== known.hash)
    await syncCheckout(context, known.checkout);
  const text = onDisk?.text ?? '';
  const { hide } = redactorFor(text, await secretsIn(text));

  return store.read(() => {
    const record = recordOf(store, id);
    const view = viewer({ ...context, checkout: checkoutById(store, record.checkout) });
    const entries = Object.entries(onDisk ? spotsOfFile(store, id) : {}).flatMap(
      ([slot, [line, endLine, memory]]) => {
        const state = readSurvivor(store, memory);
        const placement = state?.placements[slot];
        return state && placement
          ? { line, endLine, isDiverged: isDiverged(state, placement), memory: view(state) }
          : [];
      },
    );
    return {
      ...summaryOf(store, checkoutById(store, record.checkout) as Checkout, record),
      lines: splitLines(hide(text)).map(withoutEnd),
      entries: entries.sort((a, b) => a.line - b.line),
    };
  });
}

function recordOf(store: Store, id: string): FileRecord {
  const record = fileById(store, id);
  if (!record) throw new MemoscopeError('not-found', 'That file is no longer there.');
  return record;
}

function summaryOf(store: Store, checkout: Checkout, record: FileRecord): MemoryFile {
  const { id, realPath, links, readers, error, warnings, readOnlyCause } = record;
  const rows = store.all<{ slot: string; memory: string; status: string; isDiverged: number }>(
    `SELECT spot.key AS slot, memories.id AS memory, status, is_diverged AS isDiverged
     FROM snapshots, json_each(spots) spot CROSS JOIN memories ON memories.id = spot.value ->> 2
     WHERE file = ?`,
    id,
  );
  let [unreviewedCount, divergedCount] = [0, 0];
  for (const row of rows) {
    // The row speaks for the whole memory. Only its state knows about this one placement.
    const state =
      row.isDiverged || row.status === 'hidden' ? readSurvivor(store, row.memory) : undefined;
    const placement = state?.placements[row.slot];
    if ((state ? statusOf(state) : row.status) === 'unreviewed') unreviewedCount += 1;
    if (state && placement && isDiverged(state, placement)) divergedCount += 1;
  }
  return {
    id,
    path: shownPath(record),
    absolutePath: realPath,
    links,
    readers,
    error,
    warnings,
    readOnlyCause,
    scope: scopeOf(store, checkout.project),
    checkout: checkoutLabel(store, checkout.id),
    entryCount: rows.length,
    unreviewedCount,
    divergedCount,
  };
}
