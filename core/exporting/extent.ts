/** What an export covers. */
import type { Input } from '../../shared/api.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Store } from '../ledger/store.ts';
import { resolveMemories } from '../memories/resolve.ts';
import { inScopes, sessionById } from '../sessions/read.ts';
import { momentOf, type Moment } from '../snapshots/moment.ts';

export interface Extent {
  scopes?: string[];
  selection?: string[];
  /** Personal memories that an agent wrote in another project. Until they are approved, they are that project's. */
  excluded: string[];
  moment?: Moment;
}

export function extentOf(store: Store, { scopes, ids, asOf }: Input<'export'>): Extent {
  const moment = asOf && momentOf(store, asOf);
  if (ids) {
    const states = resolveMemories(store, ids);
    const selection = states.map(({ id }) => id).sort();
    return {
      scopes: [...new Set(states.map(({ scope }) => scope))].sort(),
      selection,
      excluded: [],
      moment,
    };
  }
  const excluded = scopes?.includes(PERSONAL)
    ? store.column<string>(
        'SELECT id FROM memories WHERE scope = ? AND confined_to NOT IN (SELECT value FROM json_each(?))',
        PERSONAL,
        JSON.stringify(scopes),
      )
    : [];
  return { scopes: scopes && [...new Set(scopes)].sort(), excluded, moment };
}

/** A personal memory may come from a conversation in a project that the export does not cover. */
export function mayQuote(store: Store, { scopes }: Extent, session: string): boolean {
  const scope = sessionById(store, session)?.scope;
  return scope !== undefined && (scopes?.includes(scope) ?? true);
}

export function coversMemory(store: Store, { scopes }: Extent, id: string): boolean {
  return (
    !scopes ||
    scopes.includes(store.value<string>('SELECT scope FROM memories WHERE id = ?', id) ?? '')
  );
}

/** In an order that depends on no machine: by scope, type and id. */
export function memoryIdsIn(store: Store, { scopes, selection, excluded }: Extent): string[] {
  const [inScope, ...parameters] = inScopes(scopes);
  const [selected, left] = [selection && new Set(selection), new Set(excluded)];
  return store
    .column<string>(
      `SELECT id FROM memories WHERE ${inScope} ORDER BY scope, type, id`,
      ...parameters,
    )
    .filter((id) => (selected?.has(id) ?? true) && !left.has(id));
}
