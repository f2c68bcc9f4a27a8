/** Search over everything that was said. Its index is a cache that catches up when it is read. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { HistoryMatch } from '../../shared/session-views.ts';
import { excerpt, withCommas } from '../../shared/text.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import { eachInBatches } from '../ledger/commit.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { matchAll, matchAny } from '../text/query.ts';
import { meaningTerms, tokensOf } from '../text/terms.ts';
import { unitsOf } from '../text/similarity.ts';
import { indexTokens } from '../text/words.ts';
import { cursorOf, moveCursor } from './cursors.ts';
import { holdHeapSize } from './heap.ts';
import { PASSAGE_RECORDS, recordsAt } from './passage.ts';
import { rankForQuestion, type Hit } from './question.ts';
import { inScopes, IS_SHOWN, nameOf, sessionById } from './read.ts';
import { withdrawnBy, type SessionRecord } from './records.ts';

const MATCHES = 50;
const EXCERPT_LENGTH = 320;
/** A pasted log would otherwise outweigh the conversation. Both of its ends are indexed. */
const INDEXED_LENGTH = 20_000;
/** From this many words on, a search is a question, and few messages have all of its words. */
const QUESTION_WORDS = 4;
const MOST_WORDS = 24;
/** A word in more messages than this says little, so only its newest count. */
const HITS_PER_WORD = 2000;
/** Commands are short and repeat a word, which would put them before all that was said. */
const COMMAND_WEIGHT = 0.02;

function searchableText(record: SessionRecord | undefined): string | undefined {
  const isSpeech = record?.kind === 'prompt' || record?.kind === 'reply' || record?.kind === 'task';
  const isCommand = record?.kind === 'call' && record.action === 'shell';
  return isSpeech || isCommand ? record.text : undefined;
}

export async function indexHistory(store: Store): Promise<void> {
  const due = store.column<number>(
    'SELECT seq FROM passages WHERE seq > ?',
    cursorOf(store, 'history'),
  );
  if (due.length === 0) return;
  await eachInBatches(store, due, (seq) => {
    if (seq <= cursorOf(store, 'history')) return;
    moveCursor(store, 'history', seq);
    holdHeapSize();
    const records = recordsAt(store, seq);
    const texts = records.map((record) => {
      const text = searchableText(record) ?? '';
      const half = INDEXED_LENGTH / 2;
      const tokens = indexTokens(
        text.length > INDEXED_LENGTH ? `${text.slice(0, half)} ${text.slice(-half)}` : text,
      );
      return record.kind === 'call' ? ['', tokens] : [tokens, ''];
    });
    store.beforeCommit(seq, () => {
      for (const [index, [speech = '', command = '']] of texts.entries()) {
        if (speech || command)
          store.run(
            'INSERT INTO history_search (rowid, text, command) VALUES (?, ?, ?)',
            seq * PASSAGE_RECORDS + index,
            speech,
            command,
          );
      }
      unindex(store, seq, new Set(records.flatMap(withdrawnBy)));
    });
  });
}

/** What the passage withdraws is nearly always in the last few. */
function unindex(store: Store, seq: number, ids: Set<string>): void {
  const sql =
    'SELECT seq FROM passages WHERE session = (SELECT session FROM passages WHERE seq = ?) AND seq <= ? ORDER BY seq DESC';
  for (const earlier of ids.size > 0 ? store.column<number>(sql, seq, seq) : []) {
    for (const [index, { id }] of recordsAt(store, earlier).entries())
      if (ids.delete(id))
        store.run('DELETE FROM history_search WHERE rowid = ?', earlier * PASSAGE_RECORDS + index);
    if (ids.size === 0) return;
  }
}

export async function history(
  { store }: Context,
  input: Input<'history'>,
): Promise<HistoryMatch[]> {
  const { search, limit = MATCHES } = input;
  if (search.length > LIMITS.searchLength)
    throw new MemoscopeError(
      'invalid',
      `A search can have at most ${withCommas(LIMITS.searchLength)} characters.`,
    );
  await indexHistory(store);
  const [inScope, ...parameters] = inScopes(input.scopes);
  const matching = `history_search
    CROSS JOIN passages ON seq = history_search.rowid / ${PASSAGE_RECORDS}
    CROSS JOIN sessions ON id = session
    WHERE history_search MATCH ? AND ${IS_SHOWN} AND ${inScope}`;
  const find = (query: string | undefined): { row: number; session: string }[] =>
    query
      ? store.all(
          `SELECT history_search.rowid AS row, session FROM ${matching}
           ORDER BY bm25(history_search, 1, ${COMMAND_WEIGHT}), row DESC LIMIT ?`,
          query,
          ...parameters,
          limit * 2,
        )
      : [];

  const hitsOf = (word: string): Hit[] =>
    store.all(
      `SELECT history_search.rowid AS row, session, -bm25(history_search, 1, ${COMMAND_WEIGHT}) AS weight
       FROM ${matching} ORDER BY history_search.rowid DESC LIMIT ${HITS_PER_WORD}`,
      matchAny([word]),
      ...parameters,
    );

  return store.read(() => {
    const words = unitsOf(search);
    const telling = [...new Set(words)].filter((word) => meaningTerms(word).length > 0);
    const withAll = find(matchAll(search, { isPrefix: input.isTyping }));
    const isQuestion = words.length >= QUESTION_WORDS && withAll.length < limit;
    const withSome = isQuestion
      ? rankForQuestion(store, search, telling.slice(0, MOST_WORDS).map(hitsOf))
      : [];
    const seen = new Set<string>();

    return [...withAll, ...withSome]
      .values()
      .flatMap(({ row, session: id }): HistoryMatch[] => {
        const seq = Math.floor(row / PASSAGE_RECORDS);
        const record = recordsAt(store, seq)[row % PASSAGE_RECORDS];
        const [text, session] = [searchableText(record), sessionById(store, id)];
        // A message that was queued is on record twice.
        if (!record || !text || !session || seen.size === seen.add(id + text).size) return [];
        const { nativeId, harness, harnessName, title } = nameOf(session);
        const speaker = record.kind === 'prompt' ? 'person' : 'agent';
        const jump = { session: id, record: record.id };
        return [
          {
            session: nativeId,
            harness,
            harnessName,
            title,
            speaker,
            text: around(text, search),
            time: isoTime(record.time),
            jump,
          },
        ];
      })
      .take(limit)
      .toArray();
  });
}

/** The stretch of the text that has the most of the words. */
function around(text: string, search: string): string {
  if (text.length <= EXCERPT_LENGTH) return text;
  const wanted = new Set(meaningTerms(search));
  const hits = tokensOf(text)
    .filter(({ term }) => wanted.has(term))
    .slice(0, 200);
  const countFrom = (start: number): number =>
    new Set(
      hits
        .filter(({ span }) => span[0] >= start && span[1] <= start + EXCERPT_LENGTH * 0.7)
        .map(({ term }) => term),
    ).size;
  const counts = hits.map(({ span }) => countFrom(span[0]));
  const best = hits[counts.indexOf(Math.max(...counts))]?.span[0] ?? 0;
  const start = Math.max(0, best - EXCERPT_LENGTH * 0.25);
  return start === 0
    ? excerpt(text, EXCERPT_LENGTH)
    : `…${excerpt(text.slice(start).replace(/^\w{0,20}\s/, ''), EXCERPT_LENGTH)}`.toWellFormed();
}
