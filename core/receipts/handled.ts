/** Statements by id, and the person's verdicts on them. */
import type { Store } from '../ledger/store.ts';
import type { Session } from '../sessions/read.ts';

/** A statement's id starts like its session's, since only the session can say what it is. */
export const SESSION_PART = 4;

const IS_IN_FORCE = 'NOT EXISTS (SELECT 1 FROM actions WHERE undoes = handled.action)';

export function statementId({ id }: Session, key: string): string {
  return id.slice(0, SESSION_PART) + key;
}

/** A finding is dismissed as a statement is. Its id is whole, where a statement's key is cut short. */
export function isFindingId(key: string): boolean {
  return key.length === 20;
}

/** The condition that the statement with this key was dismissed or rescued. */
export function isHandled(key: string): string {
  return `EXISTS (SELECT 1 FROM handled WHERE handled.statement = ${key} AND ${IS_IN_FORCE})`;
}

/** The memory is null for a dismissal, and where the rescued one has been revoked or removed. */
export function verdictOn(store: Store, key: string): { memory: string | null } | undefined {
  return store.get(
    `SELECT id AS memory FROM handled LEFT JOIN memories ON id = handled.memory AND status NOT IN ('revoked', 'removed')
     WHERE statement = ? AND ${IS_IN_FORCE} ORDER BY id IS NULL`,
    key,
  );
}

export function dismissedStatements(store: Store): string[] {
  return store.column(`SELECT statement FROM handled WHERE memory IS NULL AND ${IS_IN_FORCE}`);
}
