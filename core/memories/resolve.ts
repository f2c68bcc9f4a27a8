/** Ids as people type them: shortened, or those of inbox rows. */
import { MemoscopeError } from '../../shared/errors.ts';
import { plural } from '../../shared/text.ts';
import type { Store } from '../ledger/store.ts';
import { membersOfRow, readSurvivor } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';

export function resolveMemories(store: Store, typed: string[]): MemoryState[] {
  const states = typed
    .flatMap((id) => membersOf(store, id))
    .flatMap((id) => readSurvivor(store, id) ?? []);
  if (states.length === 0) throw notFound(typed.join(', '));
  return [...new Map(states.map((state) => [state.id, state])).values()];
}

export function resolveMemory(store: Store, typed: string): MemoryState {
  const [state, ...others] = resolveMemories(store, [typed]);
  if (state && others.length === 0) return state;
  throw new MemoscopeError(
    'invalid',
    `${typed} is an inbox row of ${plural(others.length + 1, 'memory', 'memories')}. Name one of them.`,
  );
}

export function namesMemories(store: Store, typed: string): boolean {
  return idsStarting(store, typed).flat().length > 0;
}

function idsStarting(store: Store, typed: string): [memories: string[], rows: string[]] {
  const prefix = typed.trim().toLowerCase();
  const range = [prefix, `${prefix}~`];
  const memories = store.column<string>(
    'SELECT id FROM memories WHERE id BETWEEN ? AND ? LIMIT 2',
    ...range,
  );
  const rows = store.column<string>(
    "SELECT DISTINCT group_id FROM news WHERE group_id BETWEEN ? AND ? AND group_id <> '' LIMIT 2",
    ...range,
  );
  return prefix === '' ? [[], []] : [memories, rows];
}

function membersOf(store: Store, typed: string): string[] {
  const [memories, rows] = idsStarting(store, typed);
  const [id, another] = new Set([...memories, ...rows]);
  if (id === undefined) throw notFound(typed);
  if (another !== undefined) {
    throw new MemoscopeError(
      'invalid',
      `More than one id starts with "${typed}". Give more of it.`,
    );
  }
  return memories.includes(id) ? [id] : membersOfRow(store, id);
}

function notFound(typed: string): MemoscopeError {
  return new MemoscopeError('not-found', `No memory has the id "${typed}".`);
}
