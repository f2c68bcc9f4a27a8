/** A verdict is about what the person saw. This makes sure that it is still what stands. */
import type { Fields } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import type { Store } from '../ledger/store.ts';
import { resolveMemories } from '../memories/resolve.ts';
import { plainPath } from '../memories/steps.ts';
import { labelledFields } from '../memories/view.ts';
import { checkoutById } from '../projects/checkouts.ts';
import { isSame, textOf } from '../state/fields.ts';
import { fold } from '../state/fold.ts';
import { eventsOfFamily, familyOf, readSurvivor, storedBans } from '../state/read.ts';
import { presentPlacements, shownVersion, type MemoryState } from '../state/state.ts';
import { entryChanged } from '../write-back/rewrite.ts';

/** Reads the memories' files again. Without `seen`, what the store had before that was shown. */
export async function currentStates(
  context: Context,
  ids: string[],
  seen: Record<string, string> = {},
): Promise<MemoryState[]> {
  const { store } = context;
  // A memory that joined an inbox row after the row was shown gets no verdict.
  const given = new Set([...ids, ...Object.keys(seen)]);
  const isUnseen = ({ id }: MemoryState): boolean => !given.has(id);
  const named = resolveMemories(store, ids);
  const shown = named.every(({ id }) => !(id in seen))
    ? named
    : named.filter((state) => !isUnseen(state));
  // The checkout that the caller stands in may have gained the memory since it was last read.
  const { checkout } = context;
  const here =
    checkout && shown.some(({ scope }) => scope === checkout.project) ? [checkout.id] : [];
  return (await reread(context, shown, here)).map((state, index) => {
    const version = seen[state.id] ?? (shown[index] ?? state).version;
    if (state.version !== version)
      throw conflictOf(stateAtVersion(store, state, version) ?? state, state);
    return state;
  });
}

/** Reads each checkout once: those that hold the memories, and any `others`. */
export async function reread(
  context: Context,
  states: MemoryState[],
  others: string[] = [],
): Promise<MemoryState[]> {
  const { store } = context;
  const holding = states.flatMap(({ placements }) =>
    Object.values(placements).map(({ checkout }) => checkout),
  );
  const checkouts = new Set([...holding, ...others]);
  for (const id of checkouts) if (checkoutById(store, id)) await syncCheckout(context, id);
  return states.map((state) => readSurvivor(store, state.id) ?? state);
}

function stateAtVersion(
  store: Store,
  { id }: MemoryState,
  version: string,
): MemoryState | undefined {
  const family = familyOf(store, id);
  let found: MemoryState | undefined;
  fold(eventsOfFamily(store, family), storedBans(store, family), (_, state) => {
    if (state.id === id && shownVersion(state) === version) found = structuredClone(state);
  });
  return found;
}

function conflictOf(shown: MemoryState, current: MemoryState): Error {
  const wording = (fields: Fields): string => {
    const others = Object.entries(labelledFields(fields, current.textField)).map(
      ([name, value]) => `${name}: ${value}`,
    );
    return [...(current.textField === undefined ? [textOf(fields)] : []), ...others].join('\n');
  };
  for (const { slot, path, fields } of presentPlacements(shown)) {
    const now = current.placements[slot];
    const inFile = now && !now.absence ? now.fields : null;
    if (!isSame(fields, inFile))
      return entryChanged(plainPath(path), wording(fields), inFile && wording(inFile));
  }
  const added = presentPlacements(current).find(({ fields }) => !isSame(fields, shown.fields));
  return entryChanged(
    added ? plainPath(added.path) : null,
    wording(shown.fields),
    wording(added?.fields ?? current.fields),
  );
}
