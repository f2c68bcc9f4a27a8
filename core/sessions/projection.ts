/** The rows that follow from a passage. */
import { excerpt } from '../../shared/text.ts';
import { eventAt } from '../ledger/read.ts';
import type { Passage } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import { PASSAGE_RECORDS, passagesOf, sessionIdOf, unpack } from './passage.ts';
import { withdrawnBy, SIGHTED, type SessionRecord } from './records.ts';
import { indexTraces } from './traces.ts';

const TITLE_LENGTH = 80;

export function indexPassage(store: Store, passage: Passage, seq: number): void {
  const { harness, facts, scope, time, start } = passage;
  const idOfOther = (nativeId?: string): string | null =>
    nativeId === undefined ? null : sessionIdOf(harness, nativeId);
  const session = sessionIdOf(harness, facts.nativeId);
  if (!makeWayFor(store, session, passage)) return;
  if (
    store.run('INSERT OR IGNORE INTO passages VALUES (?, ?, ?)', seq, session, start).changes === 0
  )
    return;

  const records = unpack(passage);
  const opening = start === 0 ? records.find(isDelivered) : undefined;
  store.run(
    `INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET
       started_at = min(started_at, excluded.started_at),
       last_at = max(last_at, excluded.last_at),
       records = max(records, excluded.records),
       title = coalesce(excluded.title, title),
       first_words = coalesce(first_words, excluded.first_words),
       parent = coalesce(parent, excluded.parent),
       parent_call = coalesce(parent_call, excluded.parent_call),
       fork_of = coalesce(fork_of, excluded.fork_of),
       opens_with = coalesce(opens_with, excluded.opens_with),
       context_window = coalesce(excluded.context_window, context_window),
       has_loads = max(has_loads, excluded.has_loads)`,
    session,
    harness,
    facts.nativeId,
    scope,
    time,
    Math.max(time, ...records.map((record) => record.time)),
    Math.max(0, start + records.length),
    titleOf(passage),
    firstWordsOf(records),
    idOfOther(facts.parent),
    facts.parentCall ?? null,
    idOfOther(facts.forkOf),
    opening?.kind === 'compaction' ? opening.id : null,
    facts.contextWindow === undefined ? null : Math.round(facts.contextWindow),
    Number(records.some(isInstructionFile)),
    passage.excerpt ?? null,
  );
  for (const { id } of records.filter(({ kind }) => kind === 'compaction')) {
    // The transcript's compactions take the place of those that hooks saw.
    if (start >= 0)
      store.run(`DELETE FROM compactions WHERE session = ? AND record LIKE '${SIGHTED}%'`, session);
    store.run('INSERT OR IGNORE INTO compactions VALUES (?, ?, ?)', session, id, seq);
  }
  for (const id of records.flatMap(withdrawnBy)) {
    if (
      store.run('DELETE FROM compactions WHERE session = ? AND record = ?', session, id).changes > 0
    )
      forgetLosses(store, session);
  }
  indexTraces(store, { session, seq }, records);
}

/** A session is read from one copy: the whole, or else the longest excerpt. False if this is a lesser one. */
function makeWayFor(store: Store, session: string, { excerpt: size = Infinity }: Passage): boolean {
  const held = store.value<number | null>('SELECT excerpt FROM sessions WHERE id = ?', session);
  if (held === undefined) return true;
  if (size > (held ?? Infinity)) dropPassages(store, passagesOf(store, session));
  return size >= (held ?? Infinity);
}

/** Deletes the rows that followed from the passages. Call it while their bodies are still there. */
export function dropPassages(store: Store, seqs: number[]): void {
  if (seqs.length === 0) return;
  for (const seq of seqs) {
    const session = store.value<string>(
      'DELETE FROM passages WHERE seq = ? RETURNING session',
      seq,
    );
    if (session === undefined) continue;
    // What replaces the passage brings a title again.
    const passage = eventAt(store, seq) as Passage;
    store.run(
      'UPDATE sessions SET title = nullif(title, ?), first_words = nullif(first_words, ?) WHERE id = ?',
      titleOf(passage),
      firstWordsOf(unpack(passage)),
      session,
    );
    store.run(
      'DELETE FROM sessions WHERE id = ? AND NOT EXISTS (SELECT 1 FROM passages WHERE session = id)',
      session,
    );
    store.run('DELETE FROM compactions WHERE session = ? AND seq = ?', session, seq);
    forgetLosses(store, session);
    const rows = [seq * PASSAGE_RECORDS, (seq + 1) * PASSAGE_RECORDS - 1];
    store.run('DELETE FROM history_search WHERE rowid BETWEEN ? AND ?', ...rows);
  }
  store.run(
    'DELETE FROM traces WHERE seq IN (SELECT value FROM json_each(?))',
    JSON.stringify(seqs),
  );
  const unused =
    'DELETE FROM evidence WHERE row NOT IN (SELECT evidence FROM traces) RETURNING row';
  for (const row of store.column<number>(unused))
    store.run('DELETE FROM evidence_search WHERE rowid = ?', row);
}

function forgetLosses(store: Store, session: string): void {
  for (const cache of ['tallies', 'losses'])
    store.run(`DELETE FROM ${cache} WHERE session = ?`, session);
}

function titleOf({ facts }: Passage): string | null {
  return facts.title ? excerpt(facts.title, TITLE_LENGTH) : null;
}

function firstWordsOf(records: readonly SessionRecord[]): string | null {
  const first = records.find(({ kind }) => kind === 'prompt' || kind === 'task');
  return first && 'text' in first ? excerpt(titleIn(first.text ?? ''), TITLE_LENGTH) : null;
}

/** The first line, with more if that is only a word or two. */
function titleIn(message: string): string {
  return /^(?:.{12,}|[^]{0,40}.*)/.exec(message.replace(/^[\s#]+/, ''))?.[0] ?? '';
}

export function isDelivered(record: SessionRecord): boolean {
  return record.kind !== 'prompt' || record.form !== 'queued';
}

function isInstructionFile(record: SessionRecord): boolean {
  return (
    record.kind === 'load' &&
    /(?:CLAUDE|AGENTS|MEMORY)[\w.]*\.md$/.test(record.path ?? '') &&
    !record.isMention
  );
}

/** Empties all that `indexPassage` fills, and the caches that are built on it. */
export function forgetSessions(store: Store): void {
  const tables = ['sessions', 'passages', 'compactions', 'evidence', 'traces'];
  for (const table of [...tables, 'cursors', 'tallies', 'losses'])
    store.run(`DELETE FROM ${table}`);
  for (const index of ['evidence_search', 'history_search'])
    store.run(`INSERT INTO ${index} (${index}) VALUES ('delete-all')`);
}
