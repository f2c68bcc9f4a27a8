import type { Store } from '../ledger/store.ts';

const MOST_LISTED = 5000;

const latest = new WeakMap<Store, { key: string; rows: string | undefined }>();

/**
 * The rows that fail a filter, as a JSON array, if they are few. Skipping those is much quicker
 * than looking up every match, and one list serves each keystroke of a search.
 */
export function excludedRows(
  store: Store,
  sql: string,
  values: (string | number)[],
): string | undefined {
  const key = JSON.stringify([store.value('SELECT max(seq) FROM events'), sql, values]);
  const cached = latest.get(store);
  if (cached?.key === key) return cached.rows;

  const found = store.column<number>(
    `SELECT row FROM memories WHERE (${sql}) IS NOT TRUE LIMIT ?`,
    ...values,
    MOST_LISTED + 1,
  );
  const rows = found.length > MOST_LISTED ? undefined : JSON.stringify(found);
  latest.set(store, { key, rows });
  return rows;
}
