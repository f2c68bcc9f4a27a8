/** The rows that follow from a passage. */
import { excerpt } from '../../shared/text.ts';
import type { Passage } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import { sessionIdOf, unpack } from './passage.ts';
import { SIGHTED, type SessionRecord } from './records.ts';
import { indexTraces } from './traces.ts';

const TITLE_LENGTH = 80;

export function indexPassage(store: Store, passage: Passage, seq: number): void {
  const { harness, facts, scope, time, start } = passage;
  const idOfOther = (nativeId?: string): string | null =>
    nativeId === undefined ? null : sessionIdOf(harness, nativeId);
  const session = sessionIdOf(harness, facts.nativeId);
  if (
    store.run('INSERT OR IGNORE INTO passages VALUES (?, ?, ?)', seq, session, start).changes === 0
  )
    return;

  const records = unpack(passage);
  const first = records.find(({ kind }) => kind === 'prompt' || kind === 'task');
  const opening = start === 0 ? records.find(isDelivered) : undefined;
  store.run(
    `INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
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
    facts.title ? excerpt(facts.title, TITLE_LENGTH) : null,
    first && 'text' in first ? excerpt(titleIn(first.text ?? ''), TITLE_LENGTH) : null,
    idOfOther(facts.parent),
    facts.parentCall ?? null,
    idOfOther(facts.forkOf),
    opening?.kind === 'compaction' ? opening.id : null,
    facts.contextWindow === undefined ? null : Math.round(facts.contextWindow),
    Number(records.some(isInstructionFile)),
  );
  for (const { id } of records.filter(({ kind }) => kind === 'compaction')) {
    // The transcript's compactions take the place of those that hooks saw.
    if (start >= 0)
      store.run(`DELETE FROM compactions WHERE session = ? AND record LIKE '${SIGHTED}%'`, session);
    store.run('INSERT OR IGNORE INTO compactions VALUES (?, ?, ?)', session, id, seq);
  }
  indexTraces(store, { session, seq }, records);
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
