/** Reads what it can from a damaged store. Any page may be unreadable, so every query may fail. */
import Database from 'better-sqlite3';
import { hash } from 'node:crypto';
import { orNothing } from '../disk.ts';
import { appendInBulk } from '../ledger/bulk.ts';
import { hasEvent } from '../ledger/chain.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import { decodeEvent, type EventRow } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';

/** This machine's records that go with the newer events. The first three only make sense together. */
const LOCAL_TABLES = [
  ['checkouts', 'files', 'snapshots'],
  ['settings'],
  ['connections'],
  ['named_snapshots'],
  ['exports'],
  ['imports'],
  ['imported_actions'],
];
/** The ledger has no gaps, so this many unreadable events in a row is its end. */
const LONGEST_HOLE = 10_000;
const CHUNK = 500;

/** Gives the number of events that the store gained. */
export async function salvage(store: Store, file: string): Promise<number> {
  const damaged = orNothing(() => new Database(file, { fileMustExist: true }));
  if (!damaged) return 0;
  try {
    // Lets SQLite read a file that is shorter than its header says.
    orNothing(() =>
      damaged.unsafeMode().exec('PRAGMA writable_schema = ON; PRAGMA query_only = ON'),
    );
    const count = await appendInBulk({ store }, newerEvents(store, damaged));
    // A store that was made anew after a loss knows less of this machine than the backup does.
    if (isContinuationOf(store, damaged))
      for (const tables of LOCAL_TABLES) copyTables(store, damaged, tables);
    return count;
  } finally {
    damaged.close();
  }
}

function* newerEvents(store: Store, damaged: Database.Database): Generator<LedgerEvent[]> {
  const sql = 'SELECT * FROM events LEFT JOIN bodies USING (seq) WHERE seq = ?';
  const read = orNothing(() => damaged.prepare<[number], EventRow>(sql));
  const chunk: LedgerEvent[] = [];
  for (let seq = 1, lastRead = 0; read && seq - lastRead < LONGEST_HOLE; seq += 1) {
    const row = orNothing(() => read.get(seq));
    if (!row) continue;
    lastRead = seq;
    const event = orNothing(
      () =>
        !hasEvent(store, row.id) &&
        hash('sha256', row.json ?? '', 'buffer').equals(row.digest) &&
        decodeEvent(row),
    );
    if (event && chunk.push(event as LedgerEvent) === CHUNK) yield chunk.splice(0);
  }
  yield chunk;
}

function isContinuationOf(store: Store, damaged: Database.Database): boolean {
  const sql = 'SELECT id FROM events WHERE seq = 1';
  return orNothing(() => damaged.prepare(sql).pluck().get()) === store.value(sql);
}

function copyTables(store: Store, damaged: Database.Database, tables: string[]): void {
  orNothing(() =>
    store.write(() => {
      for (const table of tables) {
        const rows = damaged
          .prepare<[], (string | number | null)[]>(`SELECT * FROM ${table}`)
          .raw()
          .all();
        store.run(`DELETE FROM ${table}`);
        for (const row of rows)
          store.run(`INSERT INTO ${table} VALUES (${row.map(() => '?').join()})`, ...row);
      }
    }),
  );
}
