/** An action is everything that one command or click decided. */
import { plural } from '../../shared/text.ts';
import type { Decision, StoredEvent } from '../ledger/events.ts';
import { eventsOfAction } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { isFindingId } from '../receipts/handled.ts';
import { readState } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';

const PAST_TENSE: Record<Decision['verdict'], string> = {
  approve: 'Approved',
  accept: 'Accepted a write to',
  correct: 'Corrected',
  revoke: 'Revoked',
  restore: 'Restored',
  merge: 'Merged',
  rescue: 'Rescued',
  move: 'Moved',
  revert: 'Rolled back',
  dismiss: 'Dismissed the news of',
  reapply: 'Wrote back your verdict on',
  undo: 'Undid a verdict on',
};

export const UNDOABLE =
  "verdict <> 'undo' AND NOT EXISTS (SELECT 1 FROM actions later WHERE later.undoes = actions.id)";

/** One that came in an archive is undone only by name. */
export function lastAction(store: Store): string | undefined {
  return store.value<string>(
    `SELECT id FROM actions WHERE ${UNDOABLE} AND id NOT IN imported_actions ORDER BY seq DESC LIMIT 1`,
  );
}

export function summaryOfAction(store: Store, action: string): string {
  const sql = 'SELECT verdict FROM actions WHERE id = ?';
  const verdict = store.value<Decision['verdict'] | 'edit'>(sql, action) ?? 'undo';
  if (verdict === 'edit')
    return eventsOfAction(store, action).find((event) => event.kind === 'edit')?.summary ?? '';
  const count =
    store.value<number>(
      "SELECT count(DISTINCT memory) FROM events WHERE action = ? AND kind = 'verdict'",
      action,
    ) ?? 0;
  const isRollBack = store.value(
    "SELECT 1 FROM events JOIN bodies USING (seq) WHERE action = ? AND json ->> 'verdict' = 'revert'",
    action,
  );
  if (isRollBack) return `${PAST_TENSE.revert} ${plural(count, 'memory', 'memories')}`;
  const handled = store.column<string>('SELECT statement FROM handled WHERE action = ?', action);
  const statements = handled.length;
  if (statements > 0) {
    const rows = plural(statements + count, 'row');
    const noun = handled.every(isFindingId) ? 'finding' : 'statement';
    if (verdict === 'rescue') return 'Rescued 1 statement';
    return `Dismissed ${count > 0 ? rows : plural(statements, noun)}`;
  }
  return `${PAST_TENSE[verdict]} ${plural({ merge: 2, move: 1 }[verdict as string] ?? count, 'memory', 'memories')}`;
}

export function statesOf(store: Store, events: StoredEvent[]): MemoryState[] {
  return [...new Set(events.flatMap(({ memory }) => memory ?? []))].flatMap(
    (id) => readState(store, id) ?? [],
  );
}
