/** Which memories a caller may be given, as a condition on the `memories` table. */
import type { Input } from '../../shared/api.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import type { StoredEvent } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { readSettings } from '../settings.ts';
import { BY_SORT, memoriesWhere } from '../state/counts.ts';
import { IS_IN_USE } from '../state/read.ts';
import { typeNamed } from './types.ts';

export interface Condition {
  sql: string;
  values: string[];
}

/** The caller's project and personal. */
export function scopesOf({ checkout }: Context): string[] {
  return [...new Set([checkout?.project ?? PERSONAL, PERSONAL])];
}

/** False for a personal write that another project's agent made. */
export function isWrittenHere({ checkout }: Context, event: StoredEvent): boolean {
  const origin = event.kind === 'write' && event.scope === PERSONAL ? event.origin : undefined;
  return origin === undefined || origin === (checkout?.project ?? PERSONAL);
}

export function servedWhere(context: Context): Condition {
  return filterOf(context, { scopes: scopesOf(context) });
}

function conditions(
  start?: Condition,
): [where: (clause: string, ...values: string[]) => void, all: () => Condition] {
  const [clauses, values] = start ? [[start.sql], [...start.values]] : [[], []];
  return [
    (clause, ...own) => {
      clauses.push(clause.replace('(?*)', `(${own.map(() => '?').join()})`));
      values.push(...own);
    },
    () => ({ sql: clauses.join(' AND '), values }),
  ];
}

/** The part of a filter that `memory_counts` can answer. */
function sortOf(store: Store, { scopes, type, status }: Input<'list'>): Condition {
  const [where, all] = conditions();
  if (status) where('status = ?', status);
  else where(IS_IN_USE);
  if (scopes) where('scope IN (?*)', ...scopes);
  if (type) where('type = ?', typeNamed(store, type).name);
  return all();
}

export function countMemories(context: Context, input: Input<'list'>): number {
  const { store, caller } = context;
  const [sort, filter] = [sortOf(store, input), filterOf(context, input)];
  // All that a person's checkout leaves out is other checkouts' handoffs.
  const doubtful = caller.kind === 'agent' ? 'true' : "type = 'handoff'";
  const leftOut = store.value<number>(
    `SELECT count(*) FROM ${BY_SORT}
     WHERE ${sort.sql} AND ${doubtful} AND (${filter.sql}) IS NOT TRUE`,
    ...sort.values,
    ...filter.values,
  );
  return memoriesWhere(store, sort.sql, ...sort.values) - (leftOut ?? 0);
}

export function filterOf({ store, caller, checkout }: Context, input: Input<'list'>): Condition {
  const [where, all] = conditions(sortOf(store, input));
  if (caller.kind === 'agent') {
    where(
      '(confined_to IS NULL OR confined_to IN (?*))',
      checkout?.id ?? '',
      checkout?.project ?? '',
    );
    where('(is_vouched OR scope NOT IN (?*))', ...readSettings(store).approvedOnly);
    // A line that only another branch has may be untrue of this one.
    if (checkout?.firstReadAt)
      where(
        '(checkouts IS NULL OR instr(checkouts, ?) OR scope <> ?)',
        checkout.id,
        checkout.project,
      );
  } else if (checkout) {
    where(
      "(confined_to IS NULL OR confined_to = ? OR scope <> ? OR scope = 'personal')",
      checkout.id,
      checkout.project,
    );
  }
  return all();
}
