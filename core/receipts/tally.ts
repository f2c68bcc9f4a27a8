/** A cache of each session's losses at its latest compaction, so that the inbox is a query. */
import type { Fate } from '../../shared/session-views.ts';
import { idOf } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { linesAt, outlineFrom } from '../sessions/outline.ts';
import { passagesOf } from '../sessions/passage.ts';
import { findSessions, type Session } from '../sessions/read.ts';
import { PROXIED } from '../sessions/records.ts';
import { accountOf, isLoss, openAccount } from './account.ts';
import { sequelsIn } from './afterwards.ts';
import { itemsOf } from './items.ts';
import { leanLines } from './lean.ts';
import { STANDING, weightOf } from './weight.ts';

/** Raise it when statements, fates or ranks would come out differently. */
const VERSION = 6;

export interface Loss {
  text: string;
  question?: string;
  fate: Fate;
  /** For a changed statement, the words that stand in place of the person's. */
  changedTo?: string;
  /** The history was cut, and no summary took its place. */
  isCut?: true;
}

interface Tally {
  version: number;
  seq: number;
  isSettled: number;
  compactedAt: number;
}

/** `only` is a session that was just copied. A fork waits, as what it continues may come later. */
export function refreshTallies(store: Store, only?: string): void {
  const stale = findSessions(
    store,
    `${only === undefined ? 'true' : 'id = ? AND fork_of IS NULL AND opens_with IS NULL'}
     AND id IN (SELECT session FROM compactions) AND NOT EXISTS (
       SELECT 1 FROM tallies WHERE session = id AND version = ${VERSION}
         AND seq = (SELECT max(seq) FROM passages WHERE session = id))`,
    ...(only === undefined ? [] : [only]),
  );
  for (const session of stale) {
    const save = store.read(() =>
      (needsRecount(store, session) ? recount : catchUp)(store, session),
    );
    store.writeUnsynced(save);
  }
}

function tallyOf(store: Store, { id }: Session): Tally | undefined {
  return store.get<Tally>(
    'SELECT version, seq, is_settled AS isSettled, compacted_at AS compactedAt FROM tallies WHERE session = ?',
    id,
  );
}

function lastPassage(store: Store, { id }: Session): number {
  return store.value<number>('SELECT max(seq) FROM passages WHERE session = ?', id) ?? 0;
}

function needsRecount(store: Store, session: Session): boolean {
  const tally = tallyOf(store, session);
  if (tally?.version !== VERSION) return true;
  const sql = 'SELECT 1 FROM compactions WHERE session = ? AND seq > ?';
  if (store.value(sql, session.id, tally.seq) !== undefined) return true;
  const completesIt = (seq: number): boolean =>
    linesAt(store, session.id, seq).some(({ kind }) => kind === 'load' || kind === 'summary');
  return !tally.isSettled && passagesOf(store, session.id, tally.seq).some(completesIt);
}

/** Works outside the write lock, and gives the write. */
function recount(store: Store, session: Session): () => void {
  const seq = lastPassage(store, session);
  const sql = `SELECT 1 FROM compactions WHERE session = ? AND record LIKE '${PROXIED}%'`;
  // What the proxy's compactions carry can lie anywhere in the session.
  const account = store.value(sql, session.id)
    ? accountOf(store, session)
    : openAccount(outlineFrom(store, session, leanLines(store, session.id)), session.scope);
  const last = account.compactionCount > 0 ? account.boundary(account.compactionCount) : undefined;
  const isCut = last?.summary === 'none' || undefined;
  const rows = (last ? account.items('user') : []).flatMap((item) => {
    if (weightOf(item) < STANDING) return [];
    const { ruling, isStanding, sequel, score } = account.assess(item);
    if (!ruling || !isLoss(ruling.fate) || !isStanding || sequel) return [];
    const { key, text, question } = item;
    const changedTo = ruling.difference?.found;
    const loss: Loss = { text, question, fate: ruling.fate, changedTo, isCut };
    return { key, score, json: JSON.stringify(loss) };
  });
  const isUnchecked =
    session.parent === null && (last?.summary === 'encrypted' || last?.summary === 'unavailable');

  return () => {
    store.run('DELETE FROM losses WHERE session = ?', session.id);
    for (const { key, score, json } of rows)
      store.run('INSERT INTO losses VALUES (?, ?, ?, ?, NULL)', session.id, key, score, json);
    store.run(
      'REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?)',
      session.id,
      VERSION,
      seq,
      Number(last?.isSettled ?? true),
      isUnchecked ? idOf('unchecked', session.id).slice(0, 16) : null,
      last?.line.time ?? session.lastAt,
    );
  };
}

/** Between compactions, only the person's new words can change the losses. It reads nothing older. */
function catchUp(store: Store, session: Session): () => void {
  const seq = lastPassage(store, session);
  const { seq: counted, compactedAt = 0 } = tallyOf(store, session) ?? {};
  const lines = passagesOf(store, session.id, counted).flatMap((each) =>
    linesAt(store, session.id, each),
  );
  // A hook's word of an older prompt can arrive late.
  const said = itemsOf(
    { lines: lines.filter(({ time }) => time >= compactedAt) },
    session.scope,
    'user',
  );
  const sequelOf = sequelsIn(said);
  const losses = store.all<{ statement: string; json: string }>(
    'SELECT statement, json FROM losses WHERE session = ? AND ?',
    session.id,
    said.length,
  );
  const answered = losses.filter(({ json }) => sequelOf(JSON.parse(json) as Loss, () => true));
  const hasAnswered = lines.some(({ kind }) => kind === 'reply' || kind === 'call');

  return () => {
    for (const { statement } of answered)
      store.run('DELETE FROM losses WHERE session = ? AND statement = ?', session.id, statement);
    store.run(
      'UPDATE tallies SET seq = max(seq, ?), is_settled = is_settled OR ? WHERE session = ?',
      seq,
      Number(hasAnswered),
      session.id,
    );
  };
}
