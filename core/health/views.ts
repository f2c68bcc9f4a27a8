/** The findings as they were last made, less those that the person has dismissed. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Finding, FindingRule, Health } from '../../shared/health-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { InboxRow } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { isHandled } from '../receipts/handled.ts';
import type { Detection } from './detection.ts';
import { checkedCheckouts, type Skip } from './freshness.ts';

export interface StoredFinding extends Omit<Detection, 'key'> {
  id: string;
  scope: string;
  checkout: string;
  time: number;
}

type Row = Pick<StoredFinding, 'id' | 'scope' | 'checkout' | 'time'> & { json: string };

const FINDINGS_IN_INBOX = 10;
const COLUMNS = 'id, scope, checkout, time, json';
const OPEN = `FROM findings WHERE checkout IN (SELECT value FROM json_each(?)) AND NOT ${isHandled('findings.id')}`;
const IN_ORDER = 'ORDER BY is_error DESC, rank, scope, position';
const LABELS: Partial<Record<FindingRule, string>> = {
  secret: 'Holds a secret',
  'hidden-text': 'Hidden text',
  conflict: 'Conflict',
  stale: 'Out of date',
  'cut-off': 'Never read',
  'broken-link': 'Broken link',
};

function idsOf(context: Context, scopes?: string[]): string {
  return JSON.stringify(checkedCheckouts(context, scopes).map(({ id }) => id));
}

function parsed({ json, ...row }: Row): StoredFinding {
  return { ...row, ...(JSON.parse(json) as Omit<Detection, 'key'>) };
}

export function findings(context: Context, input: Input<'findings'>): Health {
  const { store } = context;
  const { rule = '', id = '', memory = '', offset = 0, limit = -1 } = input;
  return store.read(() => {
    const checkouts = checkedCheckouts(context, input.scopes);
    const about = `${OPEN} AND id BETWEEN ? AND ? AND instr(memories, ?)`;
    const parameters = [JSON.stringify(checkouts.map((each) => each.id)), id, `${id}~`, memory];
    const counts = store.all<{ rule: FindingRule; count: number; errors: number }>(
      `SELECT rule, count(*) AS count, sum(is_error) AS errors ${about} GROUP BY rule`,
      ...parameters,
    );
    const asked = counts.filter((each) => rule === '' || each.rule === rule);
    const rows = store.all<Row>(
      `SELECT ${COLUMNS} ${about} AND ? IN ('', rule) ${IN_ORDER} LIMIT ? OFFSET ?`,
      ...parameters,
      rule,
      limit,
      offset,
    );
    const skips = checkouts.map(({ id: checkout, project }) => ({
      project,
      json: store.value<string>('SELECT skipped FROM checks WHERE checkout = ?', checkout),
    }));
    return {
      findings: rows.map((row) => viewOf(store, parsed(row))),
      total: asked.reduce((sum, { count }) => sum + count, 0),
      errorCount: asked.reduce((sum, { errors }) => sum + errors, 0),
      countsByRule: Object.fromEntries(counts.map((each) => [each.rule, each.count])),
      skipped: skips.flatMap(({ project, json = '[]' }) =>
        (JSON.parse(json) as Skip[]).map((skip) => ({ ...skip, scope: scopeOf(store, project) })),
      ),
      isChecking: skips.some(({ json }) => json === undefined),
    };
  });
}

function viewOf(store: Store, stored: StoredFinding): Finding {
  const { checkout: _checkout, time: _time, scope, file = null, fixes, ...finding } = stored;
  return { ...finding, file, scope: scopeOf(store, scope), fixes: fixes.map(({ label }) => label) };
}

/** By its id, or the start of that. One in the caller's checkout comes first. */
export function findFinding(
  { store, checkout }: Context,
  typed: string,
): StoredFinding | undefined {
  const rows = store.all<Row>(
    `SELECT ${COLUMNS} FROM findings WHERE id BETWEEN ? AND ? ORDER BY checkout <> ?, time DESC LIMIT 20`,
    typed,
    `${typed}~`,
    checkout?.id ?? '',
  );
  if (new Set(rows.map(({ id }) => id)).size > 1)
    throw new MemoscopeError(
      'invalid',
      `More than one id starts with "${typed}". Give more of it.`,
    );
  return rows[0] && parsed(rows[0]);
}

/** Errors on memories that agents are given. */
export function findingRows(context: Context, scopes: string[] | undefined): InboxRow[] {
  const { store } = context;
  const rows = store.all<Row>(
    `SELECT ${COLUMNS} ${OPEN} AND is_error AND is_served ${IN_ORDER} LIMIT ${FINDINGS_IN_INBOX}`,
    idsOf(context, scopes),
  );
  return rows.map(parsed).map(({ id, rule, text, time, scope }) => ({
    id,
    reason: 'finding',
    label: LABELS[rule] ?? 'Needs a fix',
    text,
    time: isoTime(time),
    actor: { kind: 'unknown' },
    scope: scopeOf(store, scope),
    memories: [],
    seen: {},
  }));
}

export interface FindingCounts {
  total(scope: string): number;
  /** How many rows the inbox of these scopes has for findings. */
  rowsIn(scopes: string[]): number;
}

export function findingCounts(context: Context): FindingCounts {
  const rows = context.store.all<{ scope: string; total: number; urgent: number }>(
    `SELECT scope, count(*) AS total, sum(is_error AND is_served) AS urgent ${OPEN} GROUP BY scope`,
    idsOf(context),
  );
  const byScope = new Map(rows.map((row) => [row.scope, row]));
  const urgentIn = (sum: number, scope: string): number => sum + (byScope.get(scope)?.urgent ?? 0);
  return {
    total: (scope) => byScope.get(scope)?.total ?? 0,
    rowsIn: (scopes) => Math.min(FINDINGS_IN_INBOX, scopes.reduce(urgentIn, 0)),
  };
}
