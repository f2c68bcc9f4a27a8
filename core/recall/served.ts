/** The memories that an agent is given whatever its prompt. */
import type { Context } from '../context.ts';
import { servedWhere } from '../memories/filter.ts';
import { readStateAt } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';

/** More than any budget has room for, after those that the files already give. */
const CANDIDATES = 2000;

export function servedStates(context: Context, clauses: string): IteratorObject<MemoryState> {
  const { store } = context;
  const { sql, values } = servedWhere(context);
  const rows = store.column<number>(
    `SELECT row FROM memories WHERE ${sql} AND ${clauses} LIMIT ${CANDIDATES}`,
    ...values,
  );
  return rows.values().map((row) => readStateAt(store, row));
}

export function rescuedStates(context: Context): IteratorObject<MemoryState> {
  return servedStates(context, 'id IN (SELECT memory FROM handled) ORDER BY updated_at DESC');
}
