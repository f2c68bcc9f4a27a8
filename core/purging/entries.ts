import type { Discovery } from '../discovery/discover.ts';
import type { FileRecord, SafeEntry } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { PURGED } from './fingerprints.ts';
import { purgedIn, type Purged } from './purged.ts';

/** An entry that holds purged text stays in its file, and Memoscope no longer follows it. */
export function withoutPurged<Entry extends SafeEntry>(
  store: Store,
  scope: string,
  entries: Entry[],
): Entry[] {
  const purged = purgedIn(store)?.within(scope);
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

/** Nothing for a file whose name holds purged text. Any other loses its links to such files. */
export function scrubbedFile(purged: Purged, file: FileRecord): FileRecord | undefined {
  if (purged.scrub(file.path) !== file.path) return undefined;
  const references = purged.scrub(file.references);
  return references === file.references ? file : { ...file, references };
}

export function withoutPurgedFiles(store: Store, scope: string, discovery: Discovery): Discovery {
  const purged = purgedIn(store)?.within(scope);
  if (!purged) return discovery;
  const files = discovery.files.flatMap((found) => {
    const record = scrubbedFile(purged, found.record);
    return record ? { ...found, record } : [];
  });
  return { ...discovery, files };
}
