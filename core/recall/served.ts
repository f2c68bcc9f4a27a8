/** The memories that an agent is given whatever its prompt. */
import type { Context } from '../context.ts';
import { servedWhere } from '../memories/filter.ts';
import { BY_SORT } from '../state/counts.ts';
import { readStateAt } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';

/** More than any budget has room for, after those that the files already give. */
const CANDIDATES = 2000;

/** Without `from`, the clauses should name a type, since only the sorts that match are searched. */
export function servedStates(
  context: Context,
  clauses: string,
  from = BY_SORT,
): IteratorObject<MemoryState> {
  const { store } = context;
  const { sql, values } = servedWhere(context);
  const rows = store.column<number>(
    `SELECT row FROM ${from} WHERE ${sql} AND ${clauses} LIMIT ${CANDIDATES}`,
    ...values,
  );
  return rows.values().map((row) => readStateAt(store, row));
}

export function rescuedStates(context: Context): IteratorObject<MemoryState> {
  return servedStates(
    context,
    'true ORDER BY updated_at DESC',
    '(SELECT DISTINCT memory FROM handled) CROSS JOIN memories ON id = memory',
  );
}
