/** This machine's record of its imports, which is how one that was cut short is known. */
import type { PastImport } from '../../shared/snapshot-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { Store } from '../ledger/store.ts';

type Row = Omit<PastImport, 'time' | 'trust' | 'isFinished'> &
  Record<'time' | 'trust' | 'isFinished', number>;

export function pastImports(store: Store): PastImport[] {
  return store
    .all<Row>(
      'SELECT path, source, trust, scope, time, is_finished AS isFinished FROM imports ORDER BY time DESC',
    )
    .map((row) => ({
      ...row,
      time: isoTime(row.time),
      trust: row.trust === 1,
      isFinished: row.isFinished === 1,
    }));
}

/** Its write waits for the disk, and takes the import's own writes there with it. */
export function recordImport(
  store: Store,
  key: string,
  { path, source, trust, scope, isFinished }: Omit<PastImport, 'time'>,
): void {
  const row = [key, path, source, Number(trust), scope, Date.now(), Number(isFinished)];
  store.write(() => store.run('REPLACE INTO imports VALUES (?, ?, ?, ?, ?, ?, ?)', ...row));
}
