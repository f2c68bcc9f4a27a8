import { withCommas } from '../../shared/text.ts';

/** Counts what was left out or changed, so that a large source still gives a few sentences. */
export interface Tally {
  count(what: string): void;
  notes(): string[];
}

export function createTally(): Tally {
  const counts = new Map<string, number>();
  return {
    count: (what) => void counts.set(what, (counts.get(what) ?? 0) + 1),
    notes: () => Array.from(counts, ([what, count]) => `${what}: ${withCommas(count)}.`),
  };
}
