/** For spreadsheets: no cell can be read as a formula, and a byte order mark tells Excel the encoding. */
import { stringify } from 'csv-stringify/sync';
import type { Context } from '../context.ts';
import { receipts } from '../receipts/views.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { findSessions, inScopes } from '../sessions/read.ts';
import { withControlsSpelt } from './controls.ts';
import type { Extent } from './extent.ts';
import type { ExportedMemory } from './memories.ts';

type Row = (string | number | null)[];

export const MEMORY_COLUMNS =
  'id project type name text fields status author created updated files commit session under'.split(
    ' ',
  );
export const RECEIPT_COLUMNS =
  'project harness session title compaction time id kind text question fate pending closest'.split(
    ' ',
  );

export function* csvChunks(columns: string[], pages: Iterable<Row[]>): Generator<string> {
  const options = {
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  } as const;
  yield stringify([columns], { record_delimiter: 'windows', bom: true });
  // A spreadsheet skips spaces before a formula, and the library does not look past them.
  const safe = (cell: Row[number]): Row[number] =>
    typeof cell === 'string' ? withControlsSpelt(cell.trim()) : cell;
  for (const rows of pages)
    yield stringify(
      rows.map((row) => row.map(safe)),
      options,
    );
}

export function memoryRow({
  id,
  scope,
  type,
  name,
  text,
  fields,
  status,
  context,
  onlyFor,
  provenance,
}: ExportedMemory): Row {
  const { author, createdAt, updatedAt, files, commit, session } = provenance;
  const others = Object.entries(fields).map(([field, value]) => `${field}: ${value}`);
  return [
    id,
    scope.name,
    type,
    name,
    text,
    others.join('\n'),
    status,
    author,
    createdAt,
    updatedAt,
    files.join('\n'),
    commit,
    session,
    [...(onlyFor ? [`Only for ${onlyFor}`] : []), ...context].join(' / '),
  ];
}

/** A row for each statement at each compaction, a session to a page. */
export function* receiptPages(context: Context, { scopes, moment }: Extent): Generator<Row[]> {
  const { store, progress } = context;
  const [inScope, ...parameters] = inScopes(scopes);
  const sessions = findSessions(
    store,
    `${inScope} AND id IN (SELECT session FROM compactions) ORDER BY started_at, id`,
    ...parameters,
  );
  for (const [done, { id, nativeId, scope }] of sessions.entries()) {
    progress?.({ label: 'Exporting', done, total: sessions.length });
    const project = scopeOf(store, scope).name;
    yield receipts(context, { session: id })
      .filter(
        ({ session, time }) =>
          session === nativeId && Date.parse(time) <= (moment?.time ?? Infinity),
      )
      .flatMap(({ harness, title, number, time, items }) =>
        items.map((item): Row => [
          project,
          harness,
          nativeId,
          title,
          number,
          time,
          item.id,
          item.kind,
          item.text,
          item.question,
          item.fate,
          item.pending ? 'yes' : 'no',
          item.closest,
        ]),
      );
  }
}
