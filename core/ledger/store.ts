import Database from 'better-sqlite3';
import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { MemoscopeError } from '../../shared/errors.ts';
import { listBackups, writeBackup } from '../backups/files.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { damagedStore, explainStoreError, storeFile } from './store-errors.ts';

export type Parameter = string | number | Buffer | null;

/** An open connection, with its statements prepared once. */
export interface Store {
  folder: string;
  run(sql: string, ...parameters: Parameter[]): Database.RunResult;
  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined;
  all<Row>(sql: string, ...parameters: Parameter[]): Row[];
  /** The first column of the first row. */
  value<Value>(sql: string, ...parameters: Parameter[]): Value | undefined;
  /** The first column of every row. */
  column<Value>(sql: string, ...parameters: Parameter[]): Value[];
  /** Runs the work on one consistent view of the store. */
  read<Result>(work: () => Result): Result;
  /** Runs the work under the write lock. It is on disk when this returns. */
  write<Result>(work: () => Result): Result;
  /** The same without waiting for the disk, for what can be read or derived again after a power cut. */
  writeUnsynced<Result>(work: () => Result): Result;
  /** Runs the work at the end of the current write, in order of key. A key's last work wins. */
  beforeCommit(key: number, work: () => void): void;
  /** Gives the function that ends it. Until then the caller does the checkpoints. */
  tuneForBulk(): () => void;
  /** For a connection that answers small calls all day, and never runs `VACUUM`. */
  tuneForServing(): void;
  close(): void;
}

/** Rewritten after every commit. The WAL changes before a commit is visible, so it cannot serve. */
export const BEACON = 'changed';

/** "MEMO" */
const APPLICATION_ID = 0x4d454d4f;
const LOCK_TIMEOUT_MS = 10_000;
const HOOK_TIMEOUT_MS = 120;
const SETTINGS = 'PRAGMA synchronous = FULL; PRAGMA secure_delete = ON';
/**
 * A statement that fires a trigger first copies the pages that it changes. After one large copy, SQLite would send all
 * of the transaction's others to a file. It is only for writes, since `VACUUM` would hold the whole store in memory.
 */
const JOURNAL_IN_MEMORY = 'PRAGMA temp_store = MEMORY';
/**
 * The cache holds what a batch changes, and the system's serves every agent's server at once. Two large batches fill
 * the default log, and would then write each page twice.
 */
const SERVING = `PRAGMA cache_size = -4000; PRAGMA wal_autocheckpoint = 4000; ${JOURNAL_IN_MEMORY}`;

export function openStore(folder: string): Store {
  let database: Database.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    createPrivately(storeFile(folder));
    database = new Database(storeFile(folder), { timeout: LOCK_TIMEOUT_MS });
    prepare(database, folder);
    return wrap(database, folder);
  } catch (error) {
    database?.close();
    throw explainStoreError(error, folder, { isOpening: true });
  }
}

/**
 * SQLite would create the file readable by all, and gives its WAL the same mode. One that exists must not be opened:
 * closing it would release the locks that this process's other connections hold.
 */
function createPrivately(file: string): void {
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
}

/** For a hook, which must not wait: nothing if there is no store yet, and no migration. */
export function openStoreAsItIs(folder: string): Store | undefined {
  if (!existsSync(storeFile(folder))) return undefined;
  let database: Database.Database | undefined;
  try {
    database = new Database(storeFile(folder), { timeout: HOOK_TIMEOUT_MS });
    if (checkedVersion(database, folder) < MIGRATIONS.length)
      throw new MemoscopeError(
        'store-unavailable',
        'The store waits to be upgraded. Open Memoscope, or run any of its commands.',
      );
    database.exec(SETTINGS);
    return wrap(database, folder);
  } catch (error) {
    database?.close();
    throw explainStoreError(error, folder, { isOpening: true });
  }
}

/** An empty store that lives in memory, or if large in a temporary file that SQLite unlinks at once. */
export function openScratchStore({ isLarge = false } = {}): Store {
  const database = new Database(isLarge ? '' : ':memory:');
  for (const sql of MIGRATIONS) database.exec(sql);
  return wrap(database, '');
}

function prepare(database: Database.Database, folder: string): void {
  // Checked before anything is written, so that a store that is refused stays as it was.
  const version = checkedVersion(database, folder);
  // A new, empty store would look sound, and its backups would push out the real ones.
  if (version === 0 && listBackups(folder).length > 0)
    throw damagedStore(folder, 'it is empty or was deleted, though it has backups');
  database.exec(SETTINGS);
  if (version === MIGRATIONS.length) return;

  if (version > 0)
    writeBackup(folder, 'upgrade', (path) => database.prepare('VACUUM INTO ?').run(path));
  switchToWal(database);
  const migrate = database.transaction(() => {
    for (const sql of MIGRATIONS.slice(checkedVersion(database, folder))) database.exec(sql);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  migrate.immediate();
}

/** SQLite does not wait for the lock on this one statement, and first runs often race. */
function switchToWal(database: Database.Database): void {
  const deadline = Date.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      database.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      const isBusy = error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY';
      if (!isBusy || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

function checkedVersion(database: Database.Database, folder: string): number {
  const [version, owner, tables] = database
    .prepare(
      `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
       FROM pragma_user_version, pragma_application_id`,
    )
    .raw()
    .get() as [number, number, number];
  if (version > MIGRATIONS.length) {
    throw new MemoscopeError(
      'store-newer',
      `${storeFile(folder)} was written by a newer Memoscope (format ${version}; this one reads ` +
        `up to ${MIGRATIONS.length}) and was left untouched. Update Memoscope, or set ` +
        'MEMOSCOPE_HOME to another folder.',
    );
  }
  if (owner !== APPLICATION_ID && tables > 0) {
    throw damagedStore(folder, 'it is not a Memoscope store');
  }
  return version;
}

function wrap(database: Database.Database, folder: string): Store {
  const statements = new Map<string, Database.Statement>();
  const statement = (sql: string): Database.Statement => {
    return statements.getOrInsertComputed(sql, () => database.prepare(sql));
  };
  const deferred = new Map<number, () => void>();
  const transaction = database.transaction((work: () => unknown) => {
    try {
      const result = work();
      for (const [, finish] of [...deferred].sort(([a], [b]) => a - b)) finish();
      return result;
    } finally {
      deferred.clear();
    }
  });

  const fileNow = (): number | undefined =>
    statSync(storeFile(folder), { throwIfNoEntry: false })?.ino;
  const file = database.memory ? undefined : fileNow();
  let isServing = false;

  const store: Store = {
    folder,
    run: (sql, ...parameters) => statement(sql).run(...parameters),
    get: (sql, ...parameters) => statement(sql).get(...parameters) as never,
    all: (sql, ...parameters) => statement(sql).all(...parameters) as never,
    value: (sql, ...parameters) =>
      statement(sql)
        .pluck()
        .get(...parameters) as never,
    column: (sql, ...parameters) =>
      statement(sql)
        .pluck()
        .all(...parameters) as never,
    read: (work) => transaction.deferred(work) as never,
    write(work) {
      // After a recovery, a write to the file that was set aside would be acknowledged and lost.
      if (file !== undefined && !database.inTransaction && fileNow() !== file)
        throw new MemoscopeError(
          'store-unavailable',
          'The store was replaced while this program had it open. Start the program again.',
        );
      if (database.inTransaction) return transaction(work) as never;
      if (!isServing) database.exec(JOURNAL_IN_MEMORY);
      try {
        const result = transaction.immediate(work);
        if (!database.memory) announce(folder);
        return result as never;
      } finally {
        if (!isServing) database.exec('PRAGMA temp_store = DEFAULT');
      }
    },
    writeUnsynced(work) {
      database.exec('PRAGMA synchronous = NORMAL');
      try {
        return store.write(work);
      } finally {
        database.exec('PRAGMA synchronous = FULL');
      }
    },
    beforeCommit: (key, work) => void deferred.set(key, work),
    tuneForBulk() {
      database.exec('PRAGMA cache_size = -80000; PRAGMA wal_autocheckpoint = 0');
      return () =>
        void database.exec('PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 1000');
    },
    tuneForServing() {
      database.exec(SERVING);
      isServing = true;
    },
    close: () => void database.close(),
  };
  return store;
}

function announce(folder: string): void {
  try {
    // Truncating it would make some file systems flush to disk.
    const file = openSync(join(folder, BEACON), constants.O_WRONLY | constants.O_CREAT, 0o600);
    writeSync(file, '.');
    closeSync(file);
  } catch {
    // The commit stands, so the write must not be reported as failed.
  }
}
