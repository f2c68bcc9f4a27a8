/** Turns any importer's holdings into events. */
import type { Store } from '../../ledger/store.ts';
import type { ForeignReading } from '../foreign.ts';
import type { Holdings, Link } from '../holdings.ts';
import { createTally } from '../notes.ts';
import type { Pace } from '../pace.ts';
import { keepEarlier, nextChange, type Draft, type Target } from './draft.ts';
import { earlierEvent, identityOf, stemOf } from './ids.ts';
import { safeHoldings } from './safe.ts';
import { targetsOf } from './targets.ts';
import { typeDefinitions, withStoreTypes } from './typing.ts';
import { addVersions } from './writes.ts';

export async function toEvents(
  store: Store,
  holdings: Holdings,
  scope: string,
  fileName: string | undefined,
  pace: Pace,
): Promise<ForeignReading> {
  const tally = createTally();
  const { entities, links, file } = await safeHoldings(holdings, fileName, tally, pace);
  const imported = { from: holdings.tool, file };
  const draft: Draft = {
    store,
    scope,
    imported,
    now: Date.now(),
    tally,
    events: [],
    heads: new Map(),
  };

  const targets = await targetsOf(draft, withStoreTypes(store, entities, tally), pace);
  const done = new Set<Target>();
  await pace('Preparing memories', [...targets], ([entity, target]) => {
    if (!done.has(target)) addVersions(draft, entity, target);
    done.add(target);
  });
  await addLinks(
    draft,
    links,
    new Map(targets.entries().map(([{ key }, target]) => [key, target])),
    pace,
  );
  return {
    source: holdings.source,
    events: [...typeDefinitions(store, [...targets.keys()]), ...draft.events],
    notes: [...holdings.notes, ...tally.notes()],
  };
}

async function addLinks(
  draft: Draft,
  links: Link[],
  targets: Map<string, Target>,
  pace: Pace,
): Promise<void> {
  const done = new Set<string>();
  await pace('Preparing relations', links, (link) => {
    const { key = '', label, isRemoved } = link;
    const [from, to] = [targets.get(link.from), targets.get(link.to)];
    if (!from || !to || from.memory === to.memory) {
      draft.tally.count('Relations left out that do not join two imported memories');
      return;
    }
    const stem = stemOf(identityOf(from.identity, label, to.identity), key);
    if (done.has(stem)) return;
    done.add(stem);
    const earlier = earlierEvent(draft.store, stem);
    if (earlier) {
      keepEarlier(draft, earlier);
    } else {
      const change = nextChange(draft, from, stem, link);
      draft.events.push({ kind: 'relation', ...change, label, to: to.memory, isRemoved });
    }
  });
}
