/** The losses that are worth a person's time, as inbox rows and as counts. */
import { excerpt } from '../../shared/text.ts';
import { isoTime, WEEK_MS } from '../../shared/time.ts';
import type { InboxRow } from '../../shared/views.ts';
import type { Store } from '../ledger/store.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { inScopes, IS_SHOWN, nameOf, sessionById, type Session } from '../sessions/read.ts';
import { isHandled, statementId } from './handled.ts';
import { unsaidTest } from './saved.ts';
import type { Loss } from './tally.ts';

const LOSSES_IN_INBOX = 10;

const OPEN_LOSSES = `losses JOIN sessions ON id = losses.session
  WHERE ${IS_SHOWN} AND NOT ${isHandled('losses.statement')}`;
const OPEN_UNCHECKED = `tallies JOIN sessions ON id = session
  WHERE ${IS_SHOWN} AND unchecked IS NOT NULL AND NOT ${isHandled('unchecked')}`;

interface Row {
  session: string;
  key: string;
  time: number;
}

/** Ten in all. A session that could not be checked is one of them, after the losses that are known. */
export function compactionRows(store: Store, scopes: string[] | undefined): InboxRow[] {
  const [inScope, ...parameters] = inScopes(scopes);
  const recent = `${inScope} AND last_at > ?`;
  const since = Date.now() - WEEK_MS;
  const losses = store.all<Row & { scope: string; json: string }>(
    `SELECT session, statement AS key, scope, json, max(score) AS best,
       (SELECT compacted_at FROM tallies WHERE session = id) AS time
     FROM ${OPEN_LOSSES} AND ${recent} GROUP BY statement ORDER BY best DESC, time DESC`,
    ...parameters,
    since,
  );
  const unchecked = store.all<Row>(
    `SELECT session, unchecked AS key, compacted_at AS time FROM ${OPEN_UNCHECKED} AND ${recent}
     ORDER BY time DESC LIMIT ${LOSSES_IN_INBOX}`,
    ...parameters,
    since,
  );
  const isUnsaid = unsaidTest(store);
  const lost = losses
    .values()
    .map((row) => ({ ...row, loss: JSON.parse(row.json) as Loss }))
    .filter(({ scope, loss }) => isUnsaid(scope, loss))
    .take(LOSSES_IN_INBOX)
    .map(({ loss, ...row }) => ({
      ...rowOf(store, row),
      reason: 'lost' as const,
      label: labelOf(loss),
      text: loss.text,
      question: loss.question,
    }));
  const unknown = unchecked.map((row) => {
    const common = rowOf(store, row);
    const label = 'Compacted; could not check';
    return { ...common, reason: 'unchecked' as const, label, text: common.session.title };
  });
  return [...lost, ...unknown].slice(0, LOSSES_IN_INBOX);
}

function rowOf(
  store: Store,
  row: Row,
): Omit<Required<InboxRow>, 'reason' | 'label' | 'text' | 'question'> {
  const session = sessionById(store, row.session) as Session;
  const name = nameOf(session);
  return {
    id: statementId(session, row.key),
    time: isoTime(row.time),
    actor: { kind: 'agent', name: name.harnessName },
    scope: scopeOf(store, session.scope),
    session: name,
    memories: [],
    seen: {},
  };
}

function labelOf({ fate, changedTo, isCut }: Loss): string {
  if (isCut) return 'No longer sent';
  if (fate === 'changed')
    return changedTo ? `Changed to ${excerpt(changedTo, 24)}` : 'Changed in summary';
  return fate === 'partial' ? 'Partly in summary' : 'Not in summary';
}

export interface PendingCounts {
  /** By scope, from the sessions that were active this week. */
  pending: Map<string, number>;
  /** How many rows the inbox of these scopes has for compactions. */
  rowsIn(scopes: string[]): number;
}

export function pendingCounts(store: Store): PendingCounts {
  const countBy = (sql: string): Map<string, number> => {
    const rows = store.all<{ scope: string; count: number }>(
      `${sql} AND last_at > ? GROUP BY scope`,
      Date.now() - WEEK_MS,
    );
    return new Map(rows.map(({ scope, count }) => [scope, count]));
  };
  const pending = countBy(
    `SELECT scope, count(DISTINCT statement) AS count FROM ${OPEN_LOSSES} AND is_saved IS NOT 1`,
  );
  const unchecked = countBy(`SELECT scope, count(*) AS count FROM ${OPEN_UNCHECKED}`);
  const rowsOf = (scope: string): number => (pending.get(scope) ?? 0) + (unchecked.get(scope) ?? 0);
  return {
    pending,
    rowsIn: (scopes) =>
      Math.min(
        LOSSES_IN_INBOX,
        scopes.reduce((sum, scope) => sum + rowsOf(scope), 0),
      ),
  };
}

export function pendingIn(store: Store, session: Session): number {
  const sql = `SELECT count(*) FROM ${OPEN_LOSSES} AND is_saved IS NOT 1 AND session = ?`;
  return store.value<number>(sql, session.id) ?? 0;
}
