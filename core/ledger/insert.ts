import type { Parameter, Store } from './store.ts';

/** A statement opens its table and every index anew, which costs about as much as a row. */
const ROWS_AT_ONCE = 20;

const statements = new Map<string, [forOne: string, forMany: string]>();

/** `start` is the statement up to its `VALUES`. */
export function insertRows(store: Store, start: string, rows: Parameter[][]): void {
  const [first] = rows;
  if (!first) return;
  const [forOne, forMany] = statements.getOrInsertComputed(start, () => {
    const row = `(${first.map(() => '?').join()})`;
    return [
      `${start} VALUES ${row}`,
      `${start} VALUES ${row}${`, ${row}`.repeat(ROWS_AT_ONCE - 1)}`,
    ];
  });
  let done = 0;
  for (; done + ROWS_AT_ONCE <= rows.length; done += ROWS_AT_ONCE)
    store.run(forMany, ...([] as Parameter[]).concat(...rows.slice(done, done + ROWS_AT_ONCE)));
  for (const row of rows.slice(done)) store.run(forOne, ...row);
}
