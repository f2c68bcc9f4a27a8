import type { Version } from '../../shared/snapshot-views.ts';
import type { Store } from '../ledger/store.ts';
import { labelledFields } from '../memories/view.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { sortedEntries, textOf } from '../state/fields.ts';
import { readSurvivor } from '../state/read.ts';
import { statusOf, type MemoryState } from '../state/state.ts';

/** It follows from the ledger alone, so it is the same on any machine. */
export function versionIn(store: Store, state: MemoryState): Version {
  return {
    id: state.id,
    type: state.type,
    name: state.name ?? null,
    text: textOf(state.fields),
    fields: Object.fromEntries(sortedEntries(labelledFields(state.fields, state.textField))),
    status: statusOf(state),
    scope: scopeOf(store, state.scope),
  };
}

export function versionsOf(store: Store, ids: Iterable<string>): Version[] {
  return [...ids]
    .flatMap((id) => readSurvivor(store, id) ?? [])
    .map((state) => versionIn(store, state));
}
