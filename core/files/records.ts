/** This machine's record of each memory file, as it was last read. */
import { isAbsolute } from 'node:path';
import type { Content, Lineage, Splice } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import type { Shape } from '../markdown/entries.ts';
import type { Range } from '../markdown/lines.ts';
import type { References } from '../markdown/references.ts';

interface FileDetails {
  shape: Shape;
  links: string[];
  readers: string[];
  readOnlyCause: string | null;
  error: string | null;
  warnings: string[];
  references: References;
  reach: string;
  /** The patterns that its front matter limits it to, as written. */
  patterns?: string;
  /** If it is loaded only on request, its description of when. That may be empty. */
  occasion?: string;
  /** The `READER_VERSION` that gave its entries. */
  readerVersion?: number;
  /** Of the last version that could be read. */
  hash: string | null;
  readAt: number;
}

export interface FileRecord extends FileDetails {
  id: string;
  checkout: string;
  /** As the ledger has it: relative to the checkout, or `label:relative` outside it. */
  path: string;
  realPath: string;
}

/** An entry with its secrets hidden, fit to be stored. */
export interface SafeEntry extends Content, Range {
  /** Equal for entries that say exactly the same. */
  key: string;
  context: string[];
  stamp?: string;
  statedAt?: number;
  /** The splice that would remove it. */
  gap: Splice;
}

export type TrackedEntry = SafeEntry & Lineage;

/** By slot. Lines count from 1, and the last belongs to the entry. */
export type Spots = Record<string, [line: number, endLine: number, memory: string]>;

interface Row {
  id: string;
  checkout: string;
  path: string;
  realPath: string;
  details: string;
}

const FILES = 'SELECT id, checkout, path, real_path AS realPath, details FROM files';

function toRecord({ details, ...row }: Row): FileRecord {
  return { ...row, ...(JSON.parse(details) as FileDetails) };
}

export function fileId(checkout: string, path: string): string {
  return `${checkout}/${path}`;
}

export function isOutside(path: string): boolean {
  return /^[a-z-]+:/.test(path) || isAbsolute(path);
}

/** The path as people know it. */
export function shownPath({ path, realPath }: FileRecord): string {
  return isOutside(path) ? realPath : path;
}

export function fileById(store: Store, id: string): FileRecord | undefined {
  const row = store.get<Row>(`${FILES} WHERE id = ?`, id);
  return row && toRecord(row);
}

export function filesOfCheckout(store: Store, checkout: string): FileRecord[] {
  return store.all<Row>(`${FILES} WHERE checkout = ? ORDER BY path`, checkout).map(toRecord);
}

export function entriesOfFile(store: Store, file: string): TrackedEntry[] {
  return JSON.parse(
    store.value<string>('SELECT entries FROM snapshots WHERE file = ?', file) ?? '[]',
  ) as TrackedEntry[];
}

export function spotsOfFile(store: Store, file: string): Spots {
  return JSON.parse(
    store.value<string>('SELECT spots FROM snapshots WHERE file = ?', file) ?? '{}',
  ) as Spots;
}

export function saveFile(
  store: Store,
  { id, checkout, path, realPath, ...details }: FileRecord,
): void {
  store.run(
    `INSERT INTO files (id, checkout, path, real_path, details) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET real_path = excluded.real_path, details = excluded.details`,
    id,
    checkout,
    path,
    realPath,
    JSON.stringify(details),
  );
}

/** Serialises now and returns the write, which keeps the slow half outside the write lock. */
export function prepareSnapshot(store: Store, file: string, entries: TrackedEntry[]): () => void {
  const spots = entries.map(({ slot, start, end, memory }) => [slot, [start + 1, end, memory]]);
  const columns = [JSON.stringify(Object.fromEntries(spots)), JSON.stringify(entries)];
  return () => void store.run('REPLACE INTO snapshots VALUES (?, ?, ?)', file, ...columns);
}

export function forgetFile(store: Store, id: string): void {
  store.run('DELETE FROM files WHERE id = ?', id);
  store.run('DELETE FROM snapshots WHERE file = ?', id);
}
