import type { SafeEntry } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { PURGED } from './fingerprints.ts';
import { purgedIn } from './purged.ts';

/** An entry that holds purged text stays in its file, and Memoscope no longer follows it. */
export function withoutPurged<Entry extends SafeEntry>(
  store: Store,
  scope: string,
  entries: Entry[],
): Entry[] {
  const purged = purgedIn(store);
  if (!purged) return entries;
  return entries
    .filter((entry) => !purged.isIn(scope, entry))
    .map((entry) => purged.scrub(entry))
    .map((entry) =>
      entry.gap.removed.includes(PURGED)
        ? { ...entry, gap: { ...entry.gap, isLossy: true } }
        : entry,
    );
}
