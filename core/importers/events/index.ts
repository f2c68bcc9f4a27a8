/** Turns any importer's holdings into events. */
import type { Store } from '../../ledger/store.ts';
import type { ForeignReading } from '../foreign.ts';
import type { Holdings, Link } from '../holdings.ts';
import { createTally } from '../notes.ts';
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
): Promise<ForeignReading> {
  const tally = createTally();
  const { entities, links, file } = await safeHoldings(holdings, fileName, tally);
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

  const targets = targetsOf(draft, withStoreTypes(store, entities, tally));
  const done = new Set<Target>();
  for (const [entity, target] of targets) {
    if (!done.has(target)) addVersions(draft, entity, target);
    done.add(target);
  }
  addLinks(draft, links, new Map(targets.entries().map(([{ key }, target]) => [key, target])));
  return {
    source: holdings.source,
    events: [...typeDefinitions(store, [...targets.keys()]), ...draft.events],
    notes: [...holdings.notes, ...tally.notes()],
  };
}

function addLinks(draft: Draft, links: Link[], targets: Map<string, Target>): void {
  const done = new Set<string>();
  for (const link of links) {
    const { key = '', label, isRemoved } = link;
    const [from, to] = [targets.get(link.from), targets.get(link.to)];
    if (!from || !to || from.memory === to.memory) {
      draft.tally.count('Relations left out that do not join two imported memories');
      continue;
    }
    const stem = stemOf(identityOf(from.identity, label, to.identity), key);
    if (done.has(stem)) continue;
    done.add(stem);
    const earlier = earlierEvent(draft.store, stem);
    if (earlier) {
      keepEarlier(draft, earlier);
    } else {
      const change = nextChange(draft, from, stem, link);
      draft.events.push({ kind: 'relation', ...change, label, to: to.memory, isRemoved });
    }
  }
}
