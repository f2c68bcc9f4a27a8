/** Listing and search. */
import { withCommas } from '../../shared/text.ts';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { MemoryPage } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { readStateAt } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { matchAll } from '../text/query.ts';
import { excludedRows } from './exclusions.ts';
import { filterOf } from './filter.ts';
import type { Past } from './past.ts';
import { viewer } from './view.ts';

/** Scoring costs time for every match, and says little once most of the store matches. */
const MOST_RANKED = 10_000;
const MOST_RANKED_FOR_AGENTS = 2500;

export interface Selection extends Omit<MemoryPage, 'memories'> {
  states: MemoryState[];
}

/** A store, and the condition that its memories must meet. */
interface Source {
  store: Store;
  sql: string;
  values: (string | number)[];
}

export async function list(context: Context, input: Input<'list'>): Promise<MemoryPage> {
  const { asOf } = input;
  const past = asOf === undefined ? undefined : await import('./past.ts');
  return context.store.read(() => {
    const { states, total, order } = select(
      context,
      input,
      past?.pastAt(context.store, Date.parse(asOf ?? '')),
    );
    return { memories: states.map(viewer(context)), total, order };
  });
}

export function select(context: Context, input: Input<'list'>, past?: Past): Selection {
  const { search = '' } = input;
  if (search.length > LIMITS.searchLength) {
    throw new MemoscopeError(
      'invalid',
      `A search has at most ${withCommas(LIMITS.searchLength)} characters.`,
    );
  }
  const present: Source = { store: context.store, ...filterOf(context, input) };
  const sources = past ? sourcesAt(past, present) : [present];

  if (search.trim() === '') {
    const states = pageOf(
      sources,
      input,
      'memories INDEXED BY memories_by_time WHERE',
      'updated_at DESC',
    );
    return { states, total: countOf(sources, 'memories WHERE'), order: 'newest' };
  }
  const excluded =
    input.isTyping && !past ? excludedRows(present.store, present.sql, present.values) : undefined;
  const from = `search ${excluded ? '' : 'CROSS JOIN memories ON row = search.rowid'} WHERE search MATCH ? AND`;
  if (excluded) {
    present.sql = '+search.rowid NOT IN (SELECT value FROM json_each(?))';
    present.values = [excluded];
  }
  // Whole words first, so that "port" does not bring up every "portal" while there is a "port".
  for (const isPrefix of input.isTyping ? [true] : [false, true]) {
    const query = matchAll(search, { isPrefix });
    if (query === undefined) break;
    const matching = sources.map((source) => ({ ...source, values: [query, ...source.values] }));
    // An agent's search of a common word gets the newest, which needs neither a count nor scores.
    if (input.isCounted === false && isCommon(present.store, query)) {
      const states = pageOf(matching, input, from, 'search.rowid DESC');
      if (states.length > 0) return { states, total: states.length, order: 'newest' };
    }
    const total = input.isCounted === false ? 1 : countOf(matching, from);
    if (total > MOST_RANKED)
      return { states: pageOf(matching, input, from, 'search.rowid DESC'), total, order: 'newest' };
    const states = total > 0 ? pageOf(matching, input, from, 'bm25(search, 1, 0.3) ASC') : [];
    if (input.isCounted === false ? states.length > 0 : total > 0)
      return { states, total, order: 'relevance' };
  }
  return { states: [], total: 0, order: 'relevance' };
}

function isCommon(store: Store, query: string): boolean {
  return (
    store.value(
      `SELECT 1 FROM search WHERE search MATCH ? LIMIT 1 OFFSET ${MOST_RANKED_FOR_AGENTS}`,
      query,
    ) !== undefined
  );
}

function sourcesAt({ moment, replayed, ids }: Past, present: Source): Source[] {
  const sql = `${present.sql} AND last_event_at <= ? AND id NOT IN (SELECT value FROM json_each(?))`;
  return [
    { ...present, sql, values: [...present.values, moment, ids] },
    { ...present, store: replayed },
  ];
}

function countOf(sources: Source[], from: string): number {
  const counts = sources.map(({ store, sql, values }) =>
    store.value<number>(`SELECT count(*) FROM ${from} ${sql}`, ...values),
  );
  return counts.reduce((sum: number, count = 0) => sum + count, 0);
}

function pageOf(
  sources: Source[],
  { offset = 0, limit = 2 ** 31 }: Input<'list'>,
  from: string,
  order: string,
): MemoryState[] {
  const key = order.replace(/ (ASC|DESC)$/, '');
  const direction = order.endsWith('ASC') ? 1 : -1;
  const tieBreak = key === 'search.rowid' ? '' : ', row';
  return sources
    .flatMap(({ store, sql, values }) => {
      const query = `SELECT ${from.startsWith('search') ? 'search.rowid AS ' : ''}row, ${key} AS key FROM ${from} ${sql} ORDER BY ${order}${tieBreak} LIMIT ?`;
      return store
        .all<{ row: number; key: number }>(query, ...values, offset + limit)
        .map((found) => ({ store, ...found }));
    })
    .sort((a, b) => (a.key - b.key) * direction)
    .slice(offset, offset + limit)
    .map(({ store, row }) => readStateAt(store, row));
}
