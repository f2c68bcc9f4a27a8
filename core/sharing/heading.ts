/** What has to stand above a memory in another file. */
import { namesNoSubject, qualifierOf } from '../../shared/headings.ts';
import { excerpt } from '../../shared/text.ts';
import { entriesOfFile, fileId } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { occasionOf } from '../memories/confines.ts';
import { textOf } from '../state/fields.ts';
import { contextOf, presentPlacements, type MemoryState } from '../state/state.ts';
import { normalise } from '../text/keys.ts';

/** A heading such as "Never do" or "Python" goes along, since the words mean something else without it. */
export function headingOf(store: Store, state: MemoryState): string | undefined {
  return (
    [occasionOf(store, state), qualifierOf(contextOf(state))].filter(Boolean).join(' / ') ||
    undefined
  );
}

/** No list of words has every heading that matters. The outermost is often just the file's title. */
export function sectionOf(state: MemoryState): string | undefined {
  const section = excerpt(contextOf(state).slice(1).at(-1) ?? state.fields.under ?? '', 100);
  return section === '' || namesNoSubject(section) ? undefined : section.replace(/[:：]$/, '');
}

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
