import type { StoredEvent } from './events.ts';

export function byTimeThenId(a: { time: number; id: string }, b: typeof a): number {
  return a.time - b.time || (a.id < b.id ? -1 : Number(a.id > b.id));
}

export function supersededBy(event: StoredEvent): string[] {
  return 'supersedes' in event ? event.supersedes : [];
}

/**
 * The one order for a set of events, however they arrived: each after those that it supersedes,
 * and otherwise by time, then id. An event that names one outside the set waits, and is left out.
 */
export function causalOrder(events: StoredEvent[]): StoredEvent[] {
  const ordered: StoredEvent[] = [];
  const placed = new Set<string>();
  const waitingFor = new Map<string, StoredEvent[]>();

  for (const next of events.toSorted(byTimeThenId)) {
    // Events released here are older than anything still to come, so they go first.
    const ready = [next];
    for (let event = ready.shift(); event; event = ready.shift()) {
      const missing = supersededBy(event).find((id) => !placed.has(id));
      if (missing !== undefined) {
        waitingFor.getOrInsert(missing, []).push(event);
        continue;
      }
      ordered.push(event);
      placed.add(event.id);
      ready.push(...(waitingFor.get(event.id) ?? []));
      ready.sort(byTimeThenId);
    }
  }
  return ordered;
}
