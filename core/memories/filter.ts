/** Which memories a caller may be given, as a condition on the `memories` table. */
import type { Input } from '../../shared/api.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { readSettings } from '../settings.ts';
import { IS_IN_USE } from '../state/read.ts';
import { typeNamed } from './types.ts';

/** The caller's project and personal. */
export function scopesOf({ checkout }: Context): string[] {
  return [...new Set([checkout?.project ?? PERSONAL, PERSONAL])];
}

export function servedWhere(context: Context): ReturnType<typeof filterOf> {
  return filterOf(context, { scopes: scopesOf(context) });
}

export function filterOf(
  { store, caller, checkout }: Context,
  { scopes, type, status }: Input<'list'>,
): { sql: string; values: string[] } {
  const clauses: string[] = [];
  const values: string[] = [];
  const where = (clause: string, ...parameters: string[]): void => {
    clauses.push(clause.replace('(?*)', `(${parameters.map(() => '?').join()})`));
    values.push(...parameters);
  };
  if (status) where('status = ?', status);
  else where(IS_IN_USE);
  if (scopes) where('scope IN (?*)', ...scopes);
  if (type) where('memories.type = ?', typeNamed(store, type).name);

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
  return { sql: clauses.join(' AND '), values };
}
