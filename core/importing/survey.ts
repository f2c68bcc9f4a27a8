/** Reads the whole of a file without writing, and says what importing it would do. */
import type { ImportReport } from '../../shared/snapshot-views.ts';
import { excerpt, listOf, plural } from '../../shared/text.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { arrivals, type Offer } from './offer.ts';

const SAMPLES = 8;

export async function survey(store: Store, offer: Offer, trust: boolean): Promise<ImportReport> {
  const { source, isArchive } = offer;
  const counts = { events: 0, known: 0, added: 0, updated: 0, verdicts: 0, purges: 0 };
  const samples: ImportReport['samples'] = [];
  const names = new Map<string, string | undefined>();
  // As numbers, since a million ids would take most of the memory that an import may use.
  const memories = new Set<number>();
  let [purged, passages] = [0, 0];

  const note = (event: LedgerEvent): void => {
    const { scope, memory } = event;
    if (event.kind === 'project' || (memory !== undefined && !names.has(scope)))
      names.set(scope, event.kind === 'project' ? event.name : undefined);
    if (
      memory === undefined ||
      memories.size === memories.add(parseInt(memory.slice(-12), 16)).size
    )
      return;
    const isNew = store.value('SELECT 1 FROM memories WHERE id = ?', memory) === undefined;
    counts[isNew ? 'added' : 'updated'] += 1;
    const said = event.kind === 'stand-in' ? event.event : event;
    if (isNew && samples.length < SAMPLES && 'type' in said)
      samples.push({
        type: said.type,
        name: said.name ?? null,
        text: excerpt(said.fields.text ?? '', 300),
      });
  };

  for await (const arrival of arrivals(store, offer, { trust, label: 'Checking the file' })) {
    counts.events += arrival.admitted.length;
    counts.known += arrival.known;
    purged += arrival.purged;
    store.read(() => arrival.admitted.forEach(note));
    for (const event of arrival.fresh) {
      if (event.kind === 'verdict' || event.kind === 'dismissal') counts.verdicts += 1;
      if (event.kind === 'tombstone' && event.purge) counts.purges += 1;
      if (event.kind === 'passage') passages += 1;
    }
  }

  const ignored = [
    counts.verdicts > 0 && plural(counts.verdicts, 'verdict'),
    counts.purges > 0 && plural(counts.purges, 'purge'),
    passages > 0 && 'conversations',
  ].filter((part) => part !== false);
  const notes = [
    ...offer.notes,
    !trust &&
      ignored.length > 0 &&
      `The archive is not marked as your own, so its memories arrive unreviewed, without its ${listOf(ignored)}.`,
    purged > 0 && `${plural(purged, 'event')} held something that you purged, which stays out.`,
  ].filter((sentence) => sentence !== false);
  const scopes = Array.from(names, ([id, name = scopeOf(store, id).name]) => ({
    id,
    name,
    hasFolder:
      id === PERSONAL || store.value('SELECT 1 FROM checkouts WHERE project = ?', id) !== undefined,
  }));
  return { source, isArchive, ...counts, scopes, samples, notes };
}
