/** Whether a memory already says what the person said. */
import { PERSONAL } from '../../shared/model.ts';
import { eachInBatches } from '../ledger/commit.ts';
import { lastSeq } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { matchTwoOf, wordingOf } from '../memories/neighbours.ts';
import { IS_IN_USE, readState, readStateAt } from '../state/read.ts';
import { searchIndexFor } from '../state/search-index.ts';
import type { MemoryState } from '../state/state.ts';
import { meaningTerms, shareOf } from '../text/terms.ts';
import { compare, restates, type Comparison, type Wording } from './compare.ts';
import { referenceOf } from './reference.ts';

const CANDIDATES = 20;
/** Of a statement's terms, which a memory needs before it is compared. */
const LEAST_SHARE = 0.5;
/** Past this many changed memories, looking at every loss again is quicker. */
const MANY = 200;

export function memorySaying(
  store: Store,
  scope: string,
  statement: Wording,
): MemoryState | undefined {
  const isSaid = (found: Comparison): boolean =>
    found.fate === 'kept' && restates(found, statement);
  return memoryLike(store, scope, statement, isSaid);
}

export function memoryAgainst(
  store: Store,
  scope: string,
  statement: Wording,
): MemoryState | undefined {
  return memoryLike(store, scope, statement, ({ fate }) => fate === 'changed');
}

function memoryLike(
  store: Store,
  scope: string,
  statement: Wording,
  fits: (comparison: Comparison) => boolean,
): MemoryState | undefined {
  const terms = meaningTerms(statement.text);
  const query = terms.length < 2 ? undefined : matchTwoOf(statement.text, 5);
  if (query === undefined) return undefined;
  const rows = store.column<number>(
    `SELECT row FROM ${searchIndexFor(store, [scope, PERSONAL])} CROSS JOIN memories ON row = search.rowid
     WHERE search MATCH ? AND scope IN (?, '${PERSONAL}') AND ${IS_IN_USE} AND type <> 'handoff'
     ORDER BY search.rowid DESC LIMIT ${CANDIDATES}`,
    `content: (${query})`,
    scope,
  );
  return rows
    .values()
    .map((row) => readStateAt(store, row))
    .find((state) => {
      const text = wordingOf(state).slice(0, 5000);
      if (shareOf(terms, new Set(meaningTerms(text))) < LEAST_SHARE) return false;
      return fits(compare({ text: statement.text }, referenceOf([{ source: '', text }])));
    });
}

/** The terms of the memories that changed after this place in the ledger. Nothing where any memory may have. */
function termsChangedSince(store: Store, seq: number): Set<string> | undefined {
  const changed = store.column<string>(
    `SELECT DISTINCT +memory FROM events WHERE seq > ? AND +memory IS NOT NULL LIMIT ${MANY}`,
    seq,
  );
  // Other verdicts can release what was held in memories that have no new event.
  const reachesOthers = store.value(
    "SELECT 1 FROM actions WHERE seq > ? AND verdict NOT IN ('approve', 'revoke', 'dismiss')",
    seq,
  );
  if (reachesOthers || changed.length === MANY) return undefined;
  const states = changed.flatMap((id) => readState(store, id) ?? []);
  return new Set(states.flatMap((state) => meaningTerms(wordingOf(state))));
}

function couldSay(changed: Set<string> | undefined, { text }: Wording): boolean {
  return !changed || shareOf(meaningTerms(text), changed) >= LEAST_SHARE;
}

const lastLook = new WeakMap<Store, { seq: number; unsaid: Set<string> }>();

/** Gives a test for one reading of the store. It searches only for what the last reading leaves in doubt. */
export function unsaidTest(store: Store): (scope: string, statement: Wording) => boolean {
  const last = lastLook.get(store);
  const changed = last && termsChangedSince(store, last.seq);
  const unsaid = new Set<string>();
  lastLook.set(store, { seq: lastSeq(store), unsaid });
  return (scope, statement) => {
    const key = JSON.stringify([scope, statement]);
    const isStillUnsaid = last?.unsaid.has(key) && !couldSay(changed, statement);
    if (isStillUnsaid || !memorySaying(store, scope, statement)) unsaid.add(key);
    return unsaid.has(key);
  };
}

/**
 * Gives the function that keeps `losses.is_saved` in step with the memories. Only counts rely on
 * that column: what is shown as a row is checked when it is read.
 */
export function savedMarker(store: Store): () => Promise<void> {
  let seen: number | undefined;
  return async () => {
    const latest = lastSeq(store);
    const changed = seen === undefined ? undefined : termsChangedSince(store, seen);
    seen = latest;

    const losses = store.all<{
      session: string;
      statement: string;
      scope: string;
      json: string;
      isSaved: number | null;
    }>(
      `SELECT session, statement, scope, json, is_saved AS isSaved
       FROM losses JOIN sessions ON id = session WHERE ? OR is_saved IS NULL`,
      Number(changed?.size !== 0),
    );
    const updates = losses.flatMap(({ session, statement, scope, json, isSaved }) => {
      const loss = JSON.parse(json) as Wording;
      if (isSaved === 0 && !couldSay(changed, loss)) return [];
      const now = Number(memorySaying(store, scope, loss) !== undefined);
      return now === isSaved ? [] : [[now, session, statement] as const];
    });
    if (updates.length === 0) return;
    await eachInBatches(store, updates, (update) => {
      store.run('UPDATE losses SET is_saved = ? WHERE session = ? AND statement = ?', ...update);
    });
  };
}
