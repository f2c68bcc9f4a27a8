/** Every read of Neotoma's database. It also holds credentials, so only these tables are named. */
import Database from 'better-sqlite3';
import { chmodSync, copyFileSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isObject, parseJson, type Json } from '../../json.ts';
import { checkCount, checkSize, SOURCE_LIMITS } from '../limits.ts';
import { READING, type Pace } from '../pace.ts';

const TABLES = [
  'entities',
  'observations',
  'entity_snapshots',
  'raw_fragments',
  'relationship_observations',
  'schema_registry',
] as const;
const REQUIRED_COLUMNS = {
  entities: ['id', 'entity_type', 'canonical_name'],
  observations: ['id', 'entity_id', 'entity_type', 'observed_at', 'fields'],
};
const VALUE_COLUMNS: Partial<Record<Table, string>> = {
  observations: 'fields',
  entity_snapshots: 'snapshot',
  raw_fragments: 'fragment_value',
};
const CIPHERTEXT = /^"?[\da-f]{32}:[\da-f]{32}:[\da-f]*"?$/i;

type Table = (typeof TABLES)[number];

/** Neotoma adds columns as it goes, so any but the required ones may be missing. */
export interface Row {
  /** "row 3 of the table observations" */
  where: string;
  columns: Json;
}

export type Tables = Record<Table, Row[]>;

/** Works on a copy, because even a read-only connection makes files beside the database. */
export async function readTables(path: string, pace: Pace): Promise<Tables> {
  const folder = mkdtempSync(join(tmpdir(), 'memoscope-import-'));
  try {
    const copy = join(folder, 'neotoma.db');
    copyWithLog(realpathSync(path), copy);
    const database = new Database(copy, { fileMustExist: true });
    try {
      return await tablesOf(database, pace);
    } finally {
      database.close();
    }
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
    throw new Error(`the database is cut off or damaged (${error.message})`, { cause: error });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function copyWithLog(path: string, copy: string): void {
  const files = (): { suffix: string; size: number; changedAt: number }[] =>
    ['', '-wal'].flatMap((suffix) => {
      const stats = statSync(path + suffix, { throwIfNoEntry: false });
      return stats?.isFile() ? { suffix, size: stats.size, changedAt: stats.mtimeMs } : [];
    });
  const before = files();
  checkSize(
    before.reduce((sum, { size }) => sum + size, 0),
    SOURCE_LIMITS.databaseBytes,
  );
  for (const { suffix } of before) {
    copyFileSync(path + suffix, copy + suffix);
    chmodSync(copy + suffix, 0o600);
  }
  // A checkpoint between the two copies would pair a database with a log that is not its own.
  if (JSON.stringify(files()) !== JSON.stringify(before))
    throw new Error('Neotoma wrote to it while it was being read; try again');
}

async function tablesOf(database: Database.Database, pace: Pace): Promise<Tables> {
  const values = (sql: string): unknown[] => database.prepare(sql).pluck().all();
  const names = values("SELECT name FROM sqlite_schema WHERE type = 'table'");
  for (const [table, required] of Object.entries(REQUIRED_COLUMNS)) {
    const columns = values(`SELECT name FROM pragma_table_info('${table}')`);
    const missing = required.find((column) => !columns.includes(column));
    if (names.includes(table) && missing === undefined) continue;
    const lack = names.includes(table) ? `column ${table}.${missing}` : `table ${table}`;
    throw new Error(`it is an SQLite database, but not Neotoma's: it has no ${lack}`);
  }

  const present = TABLES.filter((table) => names.includes(table));
  await pace('Checking the database', present, (table) => {
    const [count] = values(`SELECT count(*) FROM ${table}`);
    checkCount(Number(count), SOURCE_LIMITS.records, `rows in the table ${table}`);
    if (values(`PRAGMA quick_check(${table})`)[0] !== 'ok')
      throw new Error(`the table ${table} is damaged`);
  });
  // Before they are read, since all of a database that is within its limit would not fit in memory.
  const sizes = present.flatMap((table) => {
    const column = VALUE_COLUMNS[table];
    const isThere = values(`SELECT name FROM pragma_table_info('${table}')`).includes(column);
    return isThere ? values(`SELECT total(octet_length(${column})) FROM ${table}`) : [];
  });
  const megabytes = sizes.reduce((sum: number, bytes) => sum + Number(bytes), 0) / 2 ** 20;
  checkCount(megabytes, SOURCE_LIMITS.valueBytes / 2 ** 20, 'MB of values');
  const rowsOf = (table: Table): Row[] =>
    (present.includes(table) ? database.prepare<[], Json>(`SELECT * FROM ${table}`).all() : []).map(
      (columns, index) => ({ where: `row ${index + 1} of the table ${table}`, columns }),
    );
  return Object.fromEntries(
    await pace(READING, [...TABLES], (table) => [table, rowsOf(table)]),
  ) as Tables;
}

export function textIn({ where, columns }: Row, column: string): string {
  const value = columns[column];
  if (typeof value !== 'string') throw new Error(`${where} has no text in "${column}"`);
  return value;
}

export function timeIn(row: Row, column: string): number {
  const time = Date.parse(textIn(row, column));
  if (Number.isNaN(time)) throw new Error(`${row.where} has no time in "${column}"`);
  return time;
}

export function jsonIn(row: Row, column: string): unknown {
  if ((row.columns[column] ?? null) === null) return null;
  const text = textIn(row, column);
  if (CIPHERTEXT.test(text)) {
    throw new Error(
      `it is encrypted (${row.where}); only a Neotoma store without encryption can be read`,
    );
  }
  const value = parseJson(text);
  if (value === undefined) throw new Error(`${row.where} has damaged JSON in "${column}"`);
  return value;
}

export function objectIn(row: Row, column: string): Json {
  const value = jsonIn(row, column) ?? {};
  if (!isObject(value)) throw new Error(`${row.where} has no JSON object in "${column}"`);
  return value;
}
