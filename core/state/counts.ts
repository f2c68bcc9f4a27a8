/** How many memories and inbox rows there are of each sort. Triggers keep these, since counting a million takes 50 ms. */
import type { Store } from '../ledger/store.ts';

/** The rows of `memories`, a sort at a time and each sort newest first. A sort that a condition rules out is never read. */
export const BY_SORT =
  'memory_counts CROSS JOIN memories INDEXED BY memories_by_scope USING (scope, status, type)';

const SOURCES = {
  memory_counts: 'SELECT scope, status, type, count(*) FROM memories GROUP BY 1, 2, 3',
  news_counts: 'SELECT scope, rank, count(*) FROM news GROUP BY 1, 2',
};

/** The condition may name `scope`, `status` and `type`. */
export function memoriesWhere(store: Store, sql = 'true', ...values: string[]): number {
  const query = `SELECT sum(count) FROM memory_counts AS memories WHERE ${sql}`;
  return store.value<number | null>(query, ...values) ?? 0;
}

export function areCountsRight(store: Store): boolean {
  return Object.entries(SOURCES).every(([table, source]) => {
    const listed = (sql: string): string =>
      JSON.stringify(store.all(sql).map((row) => Object.values(row as object)));
    return listed(`SELECT * FROM ${table} WHERE count <> 0`) === listed(source);
  });
}

export function recount(store: Store): void {
  for (const [table, source] of Object.entries(SOURCES)) {
    store.run(`DELETE FROM ${table}`);
    store.run(`INSERT INTO ${table} ${source}`);
  }
}
