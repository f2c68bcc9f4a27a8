/** Reads the whole of a file without writing, and says what importing it would do. */
import type { ImportReport } from '../../shared/snapshot-views.ts';
import { excerpt, listOf, plural } from '../../shared/text.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import type { Tombstone } from '../ledger/purge-events.ts';
import { innerOf } from '../ledger/stand-ins.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { effectsOf } from '../purging/effects.ts';
import { purgedBy } from '../purging/purged.ts';
import { versionsOf } from '../snapshots/version.ts';
import { rowsOf } from '../state/read.ts';
import { arrivals, type Offer } from './offer.ts';

const SAMPLES = 8;

export async function survey(
  context: Context,
  offer: Offer,
  trust: boolean,
): Promise<ImportReport> {
  const { store } = context;
  const { source, isArchive } = offer;
  const counts = { events: 0, known: 0, verdicts: 0, purges: 0 };
  const samples: ImportReport['samples'] = [];
  const names = new Map<string, string | undefined>();
  const knownScopes = new Set<string>();
  // As numbers, and in no set, which for a million would take much of the memory that an import may use.
  const [added, updated]: [number[], number[]] = [[], []];
  const tombstones: Tombstone[] = [];
  let [purged, passages] = [0, 0];

  const note = (event: LedgerEvent, stored: Map<string, number>): void => {
    const { scope, memory } = event;
    const said = innerOf(event);
    if (said.kind === 'tombstone') tombstones.push(said);
    if (said.kind === 'blank') return;
    if (event.kind === 'project' || (memory !== undefined && !names.has(scope)))
      names.set(scope, event.kind === 'project' ? event.name : undefined);
    if (memory === undefined) return;
    const [isNew, number] = [!stored.has(memory), parseInt(memory.slice(-12), 16)];
    if (isNew && samples.length < SAMPLES && 'type' in said && !added.includes(number))
      samples.push({
        type: said.type,
        name: said.name ?? null,
        text: excerpt(said.fields.text ?? '', 300),
      });
    (isNew ? added : updated).push(number);
  };

  for await (const arrival of arrivals(store, offer, { trust, label: 'Checking the file' })) {
    counts.events += arrival.admitted.length;
    counts.known += arrival.known;
    for (const scope of arrival.knownScopes) knownScopes.add(scope);
    purged += arrival.purged;
    const stored = rowsOf(
      store,
      arrival.admitted.flatMap(({ memory }) => memory ?? []),
    );
    for (const event of arrival.admitted) note(event, stored);
    for (const event of arrival.fresh) {
      if (event.kind === 'verdict' || event.kind === 'dismissal') counts.verdicts += 1;
      if (event.kind === 'tombstone' && event.purge) counts.purges += 1;
      if (event.kind === 'passage') passages += 1;
    }
  }

  // A project that came earlier is listed while it has no folder, so that this import can give it one.
  const homeless = store.column<string>(
    `SELECT id FROM projects WHERE id NOT IN (SELECT project FROM checkouts)
     AND EXISTS (SELECT 1 FROM memories WHERE scope = projects.id)`,
  );
  for (const id of homeless) if (knownScopes.has(id) && !names.has(id)) names.set(id, undefined);

  const ignored = [
    counts.verdicts > 0 && plural(counts.verdicts, 'verdict'),
    counts.purges > 0 && plural(counts.purges, 'purge'),
    passages > 0 && 'conversations',
  ].filter((part) => part !== false);
  const { erased, warning } = erasureBy(context, tombstones);
  const notes = [
    ...offer.notes,
    isArchive &&
      !trust &&
      counts.events > 0 &&
      `The archive is not marked as your own, so its memories arrive unreviewed${ignored.length > 0 ? `, without its ${listOf(ignored)}` : ''}.`,
    trust &&
      counts.verdicts > 0 &&
      `Its ${plural(counts.verdicts, 'new verdict counts', 'new verdicts count')} here too.`,
    warning,
    purged > 0 && `${plural(purged, 'event')} held something that you purged, which stays out.`,
  ].filter((sentence) => sentence !== false);
  const scopes = Array.from(names, ([id, name = scopeOf(store, id).name]) => ({
    id,
    name,
    hasFolder:
      id === PERSONAL || store.value('SELECT 1 FROM checkouts WHERE project = ?', id) !== undefined,
  }));
  return {
    source,
    isArchive,
    ...counts,
    added: distinct(added),
    updated: distinct(updated),
    erased,
    scopes,
    samples,
    notes,
  };
}

function distinct(numbers: number[]): number {
  const sorted = Float64Array.from(numbers).sort();
  return sorted.reduce(
    (count, each, index) => count + Number(!Object.is(each, sorted[index - 1])),
    0,
  );
}

function erasureBy(
  context: Context,
  tombstones: Tombstone[],
): { erased: number; warning: string | false } {
  const purges = tombstones.filter(({ purge }) => purge);
  if (purges.length === 0) return { erased: 0, warning: false };
  const { named, emptied, quoting, sessions } = effectsOf(context, purgedBy(purges));
  const memories = named.union(emptied).union(quoting);
  const projects = new Set(versionsOf(context.store, memories).map(({ scope }) => scope.name));
  const parts = [
    memories.size > 0 &&
      `${plural(memories.size, 'memory', 'memories')} in ${listOf([...projects])}`,
    sessions.size > 0 && plural(sessions.size, 'conversation'),
  ].filter((part) => part !== false);
  const what =
    parts.length > 0
      ? `erase all or part of ${listOf(parts)} here, for good,`
      : 'find nothing to erase here,';
  return {
    erased: memories.size + sessions.size,
    warning: `Its purges ${what} and replace the backups with a new one.`,
  };
}
