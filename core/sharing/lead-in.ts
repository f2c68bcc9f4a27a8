import { entriesOfFile, fileId } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { textOf } from '../state/fields.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { normalise } from '../text/keys.ts';

/** "Never do these:" would be about whatever came next in another file. */
export function isLeadIn(store: Store, state: MemoryState): boolean {
  return presentPlacements(state).some(({ checkout, path, slot, context, fields }) => {
    const entries = entriesOfFile(store, fileId(checkout, path));
    const next = entries[entries.findIndex((entry) => entry.slot === slot) + 1];
    const label = next?.context[context.length] ?? '';
    return (
      /[:：]$/.test(label) && normalise(textOf(fields)).startsWith(normalise(label.slice(0, -1)))
    );
  });
}
