/** Finds a statement by its id, whole or shortened. */
import { ITEM_KINDS } from '../../shared/session-views.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Store } from '../ledger/store.ts';
import { findSessions, type Session } from '../sessions/read.ts';
import { accountOf } from './account.ts';
import { SESSION_PART } from './handled.ts';
import type { Item } from './items.ts';

export interface Found {
  session: Session;
  key: string;
  /** Absent for the inbox row of a session that could not be checked. */
  item?: Item;
}

export function findStatement(store: Store, typed: string): Found | undefined {
  const id = typed.trim().toLowerCase();
  const [start, rest] = [id.slice(0, SESSION_PART), id.slice(SESSION_PART)];
  if (rest === '') return undefined;
  const found = findSessions(store, 'id BETWEEN ? AND ?', start, `${start}~`).flatMap(
    (session): Found[] => {
      const unchecked = store.value<string | null>(
        'SELECT unchecked FROM tallies WHERE session = ?',
        session.id,
      );
      if (unchecked?.startsWith(rest)) return [{ session, key: unchecked }];
      const account = accountOf(store, session);
      const matches = ITEM_KINDS.values()
        .map((kind) => account.items(kind).filter(({ key }) => key.startsWith(rest)))
        .find((items) => items.length > 0);
      return (matches ?? []).map((item) => ({ session, key: item.key, item }));
    },
  );
  if (new Set(found.map(({ key }) => key)).size > 1)
    throw new MemoscopeError(
      'invalid',
      `More than one id starts with "${typed}". Give more of it.`,
    );
  return found[0];
}

export function resolveStatement(store: Store, typed: string): Required<Found> {
  const found = findStatement(store, typed);
  if (found?.item) return { ...found, item: found.item };
  if (found)
    throw new MemoscopeError(
      'invalid',
      `${typed} stands for a whole session. Name one of its statements.`,
    );
  throw new MemoscopeError(
    'not-found',
    `No statement has the id "${typed}". "memoscope receipts" lists them.`,
  );
}
