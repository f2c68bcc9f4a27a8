/** Whether a memory already says what the person said. */
import { PERSONAL } from '../../shared/model.ts';
import { eachInBatches } from '../ledger/commit.ts';
import type { Store } from '../ledger/store.ts';
import { matchTwoOf, wordingOf } from '../memories/neighbours.ts';
import { IS_IN_USE, readState, readStateAt } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { meaningTerms, shareOf } from '../text/terms.ts';
import { compare, restates, type Wording } from './compare.ts';
import { referenceOf } from './reference.ts';

const CANDIDATES = 20;
/** Past this many changed memories, looking at every loss again is quicker. */
const MANY = 200;

export function memorySaying(
  store: Store,
  scope: string,
  statement: Wording,
): MemoryState | undefined {
  const terms = meaningTerms(statement.text);
  const query = terms.length < 2 ? undefined : matchTwoOf(statement.text, 5);
  if (query === undefined) return undefined;
  const rows = store.column<number>(
    `SELECT row FROM search CROSS JOIN memories ON row = search.rowid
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
      if (shareOf(terms, new Set(meaningTerms(text))) < 0.5) return false;
      const comparison = compare({ text: statement.text }, referenceOf([{ source: '', text }]));
      return comparison.fate === 'kept' && restates(comparison, statement);
    });
}

/**
 * Gives the function that keeps `losses.is_saved` in step with the memories. Only counts rely on
 * that column: what is shown as a row is checked when it is read.
 */
export function savedMarker(store: Store): () => Promise<void> {
  let seen: number | undefined;
  return async () => {
    const latest = store.value<number>('SELECT max(seq) FROM events') ?? 0;
    const changed = store.column<string>(
      `SELECT DISTINCT +memory FROM events WHERE seq > ? AND +memory IS NOT NULL LIMIT ${MANY}`,
      seen ?? latest,
    );
    const isAll = seen === undefined || changed.length === MANY;
    seen = latest;
    const states = isAll ? [] : changed.flatMap((id) => readState(store, id) ?? []);
    const terms = new Set(states.flatMap((state) => meaningTerms(wordingOf(state))));

    const losses = store.all<{
      session: string;
      statement: string;
      scope: string;
      json: string;
      isSaved: number | null;
    }>(
      `SELECT session, statement, scope, json, is_saved AS isSaved
       FROM losses JOIN sessions ON id = session WHERE ? OR is_saved IS NULL`,
      Number(isAll || changed.length > 0),
    );
    const updates = losses.flatMap(({ session, statement, scope, json, isSaved }) => {
      const loss = JSON.parse(json) as Wording;
      if (isSaved === 0 && !isAll && shareOf(meaningTerms(loss.text), terms) < 0.5) return [];
      const now = Number(memorySaying(store, scope, loss) !== undefined);
      return now === isSaved ? [] : [[now, session, statement] as const];
    });
    if (updates.length === 0) return;
    await eachInBatches(store, updates, (update) => {
      store.run('UPDATE losses SET is_saved = ? WHERE session = ? AND statement = ?', ...update);
    });
  };
}
