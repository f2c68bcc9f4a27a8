import type { Relation } from '../../shared/views.ts';
import type { Store } from '../ledger/store.ts';
import { familyOf, readSurvivor } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';

/** In both directions, following merges. */
export function relationsOf(
  store: Store,
  state: MemoryState,
): (Omit<Relation, 'memory'> & { other: MemoryState })[] {
  const ids = familyOf(store, state.id).filter((id) => readSurvivor(store, id)?.id === state.id);
  const incoming = ids.flatMap((id) =>
    store.all<{ label: string; other: string }>(
      'SELECT label, memory AS other FROM relations WHERE target = ?',
      id,
    ),
  );
  const all = [
    ...state.relations.map(({ label, to }) => ({ label, other: to, direction: 'out' as const })),
    ...incoming.map((relation) => ({ ...relation, direction: 'in' as const })),
  ].flatMap(({ label, other, direction }) => {
    const target = readSurvivor(store, other);
    return target && target.id !== state.id ? { label, direction, other: target } : [];
  });
  return [
    ...new Map(
      all.map((each) => [`${each.direction} ${each.label} ${each.other.id}`, each]),
    ).values(),
  ];
}
