/** Reads one OpenCode session. Rows change in place, so a message is read only once it is finished. */
import type { SessionFacts } from '../../sessions/records.ts';
import { inSubagent, notice } from '../reading/drafts.ts';
import { asName, asRecord, asText, sumOfCounts, type Json } from '../../json.ts';
import {
  createRecorder,
  suspectedCompaction,
  type Draft,
  type Recorder,
} from '../reading/recorder.ts';
import type { Batch, Cursor } from '../transcript.ts';
import {
  withTables,
  type MessageRow,
  type Position,
  type SessionRow,
  type Tables,
} from './database.ts';
import { readPart } from './parts.ts';

/** Measuring a session would mean reading it, so its size is estimated. */
export const BYTES_PER_MESSAGE = 6000;
/** A prompt's parts, and a compaction's `tail_start_id`, are written just after their message. */
export const SETTLING_MS = 3000;
export const ABANDONED_MS = 24 * 60 * 60 * 1000;
const BATCH_MESSAGES = 200;
const DEFAULT_TITLE = /^(New|Child) session - \d{4}-/;

type Progress = { last: Position; count: number; tokens?: number };

interface Reading {
  tables: Tables;
  session: SessionRow;
  facts: SessionFacts;
  recorder: Recorder;
  progress: Progress;
}

export function* readSession(file: string, session: SessionRow, cursor?: Cursor): Generator<Batch> {
  const title = DEFAULT_TITLE.test(session.title) ? undefined : asName(session.title);
  const facts = { nativeId: session.id, parent: asName(session.parent), title };
  const lastId = asName(asRecord(cursor?.last).id);
  // Undoing a turn deletes its messages.
  const isUndone = lastId !== undefined && !withTables(file, (tables) => tables.message(lastId));
  // Messages that were taken to be kept elsewhere were only late.
  let isRestart = isUndone || (Boolean(cursor?.hasMoved) && session.messages > 0);
  const progress: Progress =
    lastId === undefined || isRestart
      ? { last: { createdAt: -1, id: '' }, count: 0 }
      : (structuredClone(cursor) as Progress);

  for (let hasMore = true; hasMore; isRestart = false) {
    const recorder = createRecorder();
    recorder.learn(facts);
    hasMore = withTables(file, (tables) =>
      readBatch({ tables, session, facts, recorder, progress }),
    );
    // The session was used, yet has no messages: they are kept somewhere new.
    const isEmpty = session.messages === 0 && Date.now() - session.updatedAt > SETTLING_MS;
    const hasMoved = session.wasUsed && isEmpty && !cursor?.hasMoved;
    if (hasMoved) recorder.findings.unknown += 1;
    yield {
      ...recorder.findings,
      cursor: { ...structuredClone(progress), hasMoved: Boolean(session.wasUsed && isEmpty) },
      position: Math.min(progress.count, session.messages) * BYTES_PER_MESSAGE,
      ...(isRestart && { isRestart }),
    };
  }
}

/** Returns whether more can be read at once. */
function readBatch(reading: Reading): boolean {
  const { tables, session, progress } = reading;
  // The second half only shows whether something follows the first.
  const rows = tables.messagesAfter(session.id, progress.last, 2 * BATCH_MESSAGES);
  for (const [index, row] of rows.slice(0, BATCH_MESSAGES).entries()) {
    if (!isFinished(row, rows.slice(index + 1), tables)) return false;
    readMessage(row, reading);
    progress.last = { createdAt: row.createdAt, id: row.id };
    progress.count += 1;
  }
  return rows.length > BATCH_MESSAGES;
}

function isFinished(row: MessageRow, later: MessageRow[], tables: Tables): boolean {
  const { info, updatedAt } = row;
  // An import or a restore writes all the messages first, and their parts afterwards.
  if (info && !info.error && ![row, ...later].some((each) => tables.hasParts(each.id)))
    return false;
  const quietFor = Date.now() - updatedAt;
  const isSettled = later.length > 0 || quietFor > SETTLING_MS;
  if (info?.role !== 'assistant') return isSettled;
  // A later prompt proves nothing, since one can be queued while the model is still at work.
  if (later.some((row) => row.info?.role === 'assistant') || quietFor > ABANDONED_MS) return true;
  if (!asRecord(info.time).completed && !info.error) return false;
  if (info.summary !== true) return true;
  return quietFor > SETTLING_MS || requestOf(info, tables)?.tail_start_id !== undefined;
}

function requestOf(summary: Json, tables: Tables): Json | undefined {
  return tables.parts(asText(summary.parentID)).find((part) => part?.type === 'compaction');
}

function readMessage(row: MessageRow, reading: Reading): void {
  const { recorder, facts, progress } = reading;
  const { id, info, createdAt: time } = row;
  if (!info) recorder.findings.unreadable += 1;
  else if (info.role !== 'user' && info.role !== 'assistant') recorder.findings.unknown += 1;
  // On a prompt, `summary` is a list of changed files.
  else if (info.summary === true) readCompaction(row, info, reading);
  else {
    const { input, cache } = asRecord(info.tokens);
    const tokens = sumOfCounts(input, asRecord(cache).read, asRecord(cache).write);
    progress.tokens = tokens ?? progress.tokens;
    const drafts = [...draftsOf(row, reading), ...readError(asRecord(info.error))];
    recorder.add(facts, { id, time, tokens }, facts.parent ? inSubagent(drafts) : drafts);
  }
}

function draftsOf({ id, info }: MessageRow, { tables, session, recorder }: Reading): Draft[] {
  return tables.parts(id).flatMap((part) => {
    const drafts = part && readPart(part, info?.role, session.directory);
    if (!drafts) recorder.findings[part ? 'unknown' : 'unreadable'] += 1;
    return drafts ?? suspectedCompaction(asText(part?.type));
  });
}

function readError({ name, data }: Json): Draft[] {
  const label = name === 'MessageAbortedError' ? 'Interrupted' : 'API error';
  return notice(label, asName(asRecord(data).message) ?? asText(name));
}

function readCompaction(row: MessageRow, info: Json, reading: Reading): void {
  if (!info.finish || info.error) return;
  const { tables, recorder, facts, progress } = reading;
  const { auto, tail_start_id } = requestOf(info, tables) ?? {};
  const text = draftsOf(row, reading)
    .flatMap((draft) => (draft.kind === 'reply' ? draft.text : []))
    .join('\n')
    .trim();
  const compaction: Draft = {
    kind: 'compaction',
    trigger: typeof auto === 'boolean' ? (auto ? 'auto' : 'manual') : undefined,
    tokensBefore: progress.tokens,
    carried: [],
    carriedFrom: asName(tail_start_id),
  };
  const summary: Draft[] = text === '' ? [] : [{ kind: 'summary', text }];
  recorder.add(facts, { id: row.id, time: row.createdAt }, [compaction, ...summary]);
  progress.tokens = undefined;
}
