/** Listing and search. */
import { withCommas } from '../../shared/text.ts';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { MemoryPage } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { BY_SORT, memoriesWhere } from '../state/counts.ts';
import { readStateAt } from '../state/read.ts';
import { searchIndexFor } from '../state/search-index.ts';
import type { MemoryState } from '../state/state.ts';
import { matchAll } from '../text/query.ts';
import { countMemories, filterOf, type Condition } from './filter.ts';
import type { Past } from './past.ts';
import { viewer } from './view.ts';

/** Scoring costs time for every match, and says little about a word that so many have. */
const MOST_RANKED = 2500;
/** Up to here, gathering the rows that pass a filter costs less than looking up a common word's matches. */
const MOST_GATHERED = 20_000;

export interface Selection extends Omit<MemoryPage, 'memories'> {
  states: MemoryState[];
}

/** A store, and the rows of it to choose from: what follows `FROM`, with its values. */
interface Source {
  store: Store;
  sql: string;
  values: (string | number)[];
}

interface Order {
  row: string;
  key: string;
  isDescending: boolean;
}

const NOTHING: Selection = { states: [], total: 0, order: 'relevance' };
const LATEST_CHANGE: Order = { row: 'row', key: 'updated_at', isDescending: true };
const NEWEST_MATCH: Order = { row: 'search.rowid', key: 'search.rowid', isDescending: true };
const BEST_MATCH: Order = { row: 'search.rowid', key: 'bm25(search, 1, 0.3)', isDescending: false };

export async function list(context: Context, input: Input<'list'>): Promise<MemoryPage> {
  const { store } = context;
  const { asOf } = input;
  const moments = asOf === undefined ? undefined : await import('./past.ts');
  return store.read(() => {
    const past = moments?.pastAt(store, Date.parse(asOf ?? ''));
    const { states, ...page } = select(context, input, past);
    return { memories: states.map(viewer(context)), ...page };
  });
}

export async function count(context: Context, input: Input<'count'>): Promise<number> {
  return (await list(context, { ...input, limit: 1 })).total;
}

export function select(context: Context, input: Input<'list'>, past?: Past): Selection {
  const { search = '' } = input;
  if (search.length > LIMITS.searchLength) {
    throw new MemoscopeError(
      'invalid',
      `A search has at most ${withCommas(LIMITS.searchLength)} characters.`,
    );
  }
  const filter = filterOf(context, input);
  const sources: Source[] = past
    ? sourcesAt(context.store, filter, past)
    : [{ store: context.store, ...filter }];
  if (search.trim() === '') {
    const total =
      countMemories(context, input) + (past ? differenceAt(context.store, filter, past) : 0);
    return { states: latest(context.store, input, sources, total), total, order: 'newest' };
  }

  const isTypingNow = input.isTyping && !past;
  const passing = isTypingNow ? countMemories(context, input) : Infinity;
  if (passing === 0) return NOTHING;
  const isGathered = passing <= MOST_GATHERED && passing * 10 < memoriesWhere(context.store);
  const index = past ? 'search' : searchIndexFor(context.store, input.scopes);
  // Whole words first, so that "port" does not bring up every "portal" while there is a "port".
  for (const isPrefix of input.isTyping ? [true] : [false, true]) {
    const query = matchAll(search, { isPrefix });
    if (query === undefined) break;
    const matching = sources.map(({ store, sql, values }) => ({
      store,
      sql: isGathered
        ? `${index} WHERE search MATCH ? AND +search.rowid IN (SELECT row FROM memories WHERE ${sql})`
        : `${index} CROSS JOIN memories ON row = search.rowid WHERE search MATCH ? AND ${sql}`,
      values: [query, ...values],
    }));
    const found = matches(matching, input);
    if (found.total > 0) return found;
  }
  return NOTHING;
}

/** The first page of a plain listing without its total, for which an agent's filter would read every row. */
export function selectLatest(context: Context, input: Input<'list'>): MemoryState[] {
  const { sql, values } = filterOf(context, input);
  const source = { store: context.store, sql: `${BY_SORT} WHERE ${sql}`, values };
  return pageOf([source], input, LATEST_CHANGE);
}

function sourcesAt(store: Store, filter: Condition, { moment, replayed, ids }: Past): Source[] {
  const sql = `${filter.sql} AND +last_event_at <= ? AND id NOT IN (SELECT value FROM json_each(?))`;
  return [
    { store, sql, values: [...filter.values, moment, ids] },
    { store: replayed, ...filter },
  ];
}

/** How many more memories passed the filter then than now. It reads only those that changed since. */
function differenceAt(store: Store, { sql, values }: Condition, past: Past): number {
  const { moment, replayed, ids } = past;
  const changed = 'memories INDEXED BY memories_by_event WHERE last_event_at > ?';
  const merged =
    '(SELECT value FROM json_each(?)) CROSS JOIN memories ON id = value WHERE last_event_at <= ?';
  const today = countOf([
    { store, sql: `${changed} AND ${sql}`, values: [moment, ...values] },
    { store, sql: `${merged} AND ${sql}`, values: [ids, moment, ...values] },
  ]);
  return countOf([{ store: replayed, sql: `memories WHERE ${sql}`, values }]) - today;
}

function latest(
  store: Store,
  input: Input<'list'>,
  sources: Source[],
  total: number,
): MemoryState[] {
  // Each sort of memory is in order by itself, and merging the sorts passes over nothing that was not asked for.
  const isMerged = (input.offset ?? 0) * 10 < memoriesWhere(store) - total;
  const tables = isMerged ? BY_SORT : 'memories INDEXED BY memories_by_time';
  const from = sources.map((source) => ({ ...source, sql: `${tables} WHERE ${source.sql}` }));
  return pageOf(from, input, LATEST_CHANGE);
}

/** One pass gives the newest matches, and tells whether they are too many to rank. */
function matches(sources: Source[], input: Input<'list'>): Selection {
  const { offset = 0, limit = Infinity, isCounted = true } = input;
  const wanted = Math.max(MOST_RANKED + 1, offset + limit);
  const newest = sources.map(({ store, sql, values }) =>
    store.column<number>(
      `SELECT search.rowid FROM ${sql} ORDER BY search.rowid DESC LIMIT ?`,
      ...values,
      Math.min(wanted, 2 ** 31),
    ),
  );
  const seen = newest.reduce((sum, rows) => sum + rows.length, 0);
  if (seen <= MOST_RANKED)
    return {
      states: seen > 0 ? pageOf(sources, input, BEST_MATCH) : [],
      total: seen,
      order: 'relevance',
    };

  const [{ store }, [rows = []]] = [sources[0] as Source, newest];
  const states =
    sources.length > 1
      ? pageOf(sources, input, NEWEST_MATCH)
      : rows.slice(offset, offset + limit).map((row) => readStateAt(store, row));
  if (seen < wanted) return { states, total: seen, order: 'newest' };
  return isCounted
    ? { states, total: countOf(sources), order: 'newest' }
    : { states, total: wanted - 1, hasMore: true, order: 'newest' };
}

function countOf(sources: Source[]): number {
  const counts = sources.map(({ store, sql, values }) =>
    store.value<number>(`SELECT count(*) FROM ${sql}`, ...values),
  );
  return counts.reduce((sum: number, each = 0) => sum + each, 0);
}

function pageOf(
  sources: Source[],
  { offset = 0, limit = 2 ** 31 }: Input<'list'>,
  { row, key, isDescending }: Order,
): MemoryState[] {
  const order = `${key}${isDescending ? ' DESC' : ''}${key === row ? '' : `, ${row}`}`;
  // Rows from two stores have to be merged before any can be skipped.
  const skipped = sources.length > 1 ? 0 : offset;
  return sources
    .flatMap(({ store, sql, values }) =>
      store
        .all<{ row: number; key: number }>(
          `SELECT ${row} AS row, ${key} AS key FROM ${sql} ORDER BY ${order} LIMIT ? OFFSET ?`,
          ...values,
          offset + limit - skipped,
          skipped,
        )
        .map((found) => ({ store, ...found })),
    )
    .sort((a, b) => (isDescending ? b.key - a.key : a.key - b.key))
    .slice(offset - skipped, offset + limit - skipped)
    .map((found) => readStateAt(found.store, found.row));
}
