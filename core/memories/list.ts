/** Listing and search. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { MemoryPage } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { readSettings } from '../settings.ts';
import { readStateAt } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { matchAll } from '../text/query.ts';
import { typeNamed } from './types.ts';
import { viewer } from './view.ts';

/** Scoring costs time for every match, and says little once most of the store matches. */
const MOST_RANKED = 10_000;

export interface Selection extends Omit<MemoryPage, 'memories'> {
  states: MemoryState[];
}

export async function list(context: Context, input: Input<'list'>): Promise<MemoryPage> {
  const { store } = context;
  let source = store;
  if (input.asOf !== undefined) {
    const { storeAsOf } = await import('./past.ts');
    source = storeAsOf(store, Date.parse(input.asOf));
  }
  return store.read(() => {
    const { states, total, order } = select(context, input, source);
    return { memories: states.map(viewer(context)), total, order };
  });
}

export function select(
  context: Context,
  input: Input<'list'>,
  source: Store = context.store,
): Selection {
  const { search = '', offset = 0, limit = -1 } = input;
  if (search.length > LIMITS.searchLength) {
    throw new MemoscopeError(
      'invalid',
      `A search has at most ${LIMITS.searchLength.toLocaleString('en')} characters.`,
    );
  }
  const filter = filterOf(context, input);
  const page = (from: string, order: string, parameters: string[]): MemoryState[] =>
    source
      .column<number>(
        `SELECT row FROM ${from} ORDER BY ${order} LIMIT ? OFFSET ?`,
        ...parameters,
        limit,
        offset,
      )
      .map((row) => readStateAt(source, row));

  if (search.trim() === '') {
    const total =
      source.value<number>(`SELECT count(*) FROM memories WHERE ${filter.sql}`, ...filter.values) ??
      0;
    const from = `memories INDEXED BY memories_by_time WHERE ${filter.sql}`;
    return { states: page(from, 'updated_at DESC, row', filter.values), total, order: 'newest' };
  }

  const from = `search CROSS JOIN memories ON row = search.rowid WHERE search MATCH ? AND ${filter.sql}`;
  // Whole words first, so that "port" does not bring up every "portal" while there is a "port".
  for (const isPrefix of input.isTyping ? [true] : [false, true]) {
    const query = matchAll(search, { isPrefix });
    const parameters = [query ?? '', ...filter.values];
    const total =
      query === undefined
        ? 0
        : (source.value<number>(`SELECT count(*) FROM ${from}`, ...parameters) ?? 0);
    if (total > MOST_RANKED)
      return { states: page(from, 'search.rowid DESC', parameters), total, order: 'newest' };
    if (total > 0)
      return {
        states: page(from, 'bm25(search, 1, 0.3), row', parameters),
        total,
        order: 'relevance',
      };
  }
  return { states: [], total: 0, order: 'relevance' };
}

function filterOf(
  { store, caller, checkout }: Context,
  { scopes, type, status }: Input<'list'>,
): { sql: string; values: string[] } {
  const clauses: string[] = [];
  const values: string[] = [];
  const where = (clause: string, ...parameters: string[]): void => {
    clauses.push(clause.replace('(?*)', `(${parameters.map(() => '?').join()})`));
    values.push(...parameters);
  };
  where('status IN (?*)', ...(status ? [status] : ['unreviewed', 'approved', 'corrected']));
  if (scopes) where('scope IN (?*)', ...scopes);
  if (type) where('type = ?', typeNamed(store, type).name);

  if (caller.kind === 'agent') {
    where(
      '(confined_to IS NULL OR confined_to IN (?*))',
      checkout?.id ?? '',
      checkout?.project ?? '',
    );
    where('(is_vouched OR scope NOT IN (?*))', ...readSettings(store).approvedOnly);
  } else if (checkout) {
    where(
      "(confined_to IS NULL OR confined_to = ? OR scope <> ? OR scope = 'personal')",
      checkout.id,
      checkout.project,
    );
  }
  return { sql: clauses.join(' AND '), values };
}
