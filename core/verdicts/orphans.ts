/** Without "Never do these:", the items below it say the opposite. */
import { entriesOfFile, fileId, type TrackedEntry } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { textOf } from '../state/fields.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { isNegative } from '../text/headings.ts';
import { normalise } from '../text/keys.ts';

export function orphansWarning(store: Store, going: MemoryState[]): string | undefined {
  const placements = going.flatMap(presentPlacements);
  const slots = new Set(placements.map(({ slot }) => slot));
  for (const [file, [first]] of Map.groupBy(placements, ({ checkout, path }) =>
    fileId(checkout, path),
  )) {
    const entries = entriesOfFile(store, file);
    const isOrphaned = (entry: TrackedEntry, index: number): boolean => {
      const above = entries[index - 1];
      return (
        above !== undefined &&
        slots.has(above.slot) &&
        !slots.has(entry.slot) &&
        forbids(above, entry)
      );
    };
    if (entries.some(isOrphaned))
      return `That line made the list below it in ${first?.path} a ban. Its items now read as instructions: revoke them too, or undo this.`;
  }
  return undefined;
}

function forbids(above: TrackedEntry, { context }: TrackedEntry): boolean {
  const leadIn = context[above.context.length] ?? '';
  return (
    isNegative(leadIn) &&
    normalise(textOf(above.fields)).startsWith(normalise(leadIn.replace(/[:：…]+$/, '')))
  );
}
