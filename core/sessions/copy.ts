/** Copies what is new in transcripts into the ledger. Any number of processes may do it at once. */
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { messageOf } from '../../shared/errors.ts';
import type { Batch, Cursor } from '../harnesses/transcript.ts';
import { append } from '../ledger/commit.ts';
import type { Passage } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import { isPurgedProject } from '../purging/purged.ts';
import { readSettings } from '../settings.ts';
import { fileNameOf } from '../text/paths.ts';
import { holdHeapSize } from './heap.ts';
import { keeper, type Keeper } from './keep.ts';
import { pack, passagesOf, recordsAt, sessionIdOf } from './passage.ts';
import type { SessionRecord } from './records.ts';
import type { Found } from './survey.ts';

interface Progress {
  cursor: string | null;
  session: string | null;
}

/** A session as one reading goes through it. */
interface Tail {
  count: number;
  /** The records that the store has, where the reading may come across them again. */
  known?: Set<string>;
}

interface Options {
  /** On the clock of `performance.now`. What is left then waits for the next time. */
  deadline?: number;
  onCopied?: (session: string) => void;
}

export function memoryFileNames(store: Store): string[] {
  const paths = store.column<string>('SELECT DISTINCT path FROM files');
  return [...new Set(paths.map(fileNameOf))].slice(0, 200);
}

/** Newest first. */
export async function copyTranscripts(
  store: Store,
  found: Found[],
  { deadline = Infinity, onCopied }: Options,
): Promise<void> {
  const fileNames = memoryFileNames(store);
  for (const each of found.toSorted((a, b) => b.transcript.modifiedAt - a.transcript.modifiedAt)) {
    const { key, stamp } = each.transcript;
    try {
      await copy(store, each, fileNames, deadline);
    } catch (error) {
      if (isStoreError(error)) throw error;
      const sql = 'UPDATE transcripts SET error = ? WHERE key = ? AND stamp IS NOT ?';
      store.write(() => store.run(sql, messageOf(error), key, stamp));
    }
    const session = store.value<string | null>(
      'SELECT session FROM transcripts WHERE key = ?',
      key,
    );
    if (session) onCopied?.(session);
  }
}

/** Thrown by Memoscope's own store, and so no fault of the transcript. */
const storeErrors = new WeakSet<object>();

function isStoreError(error: unknown): boolean {
  return error instanceof Error && storeErrors.has(error);
}

async function copy(
  store: Store,
  found: Found,
  fileNames: string[],
  deadline: number,
): Promise<void> {
  const { transcript, scope } = found;
  const isLeftOut = (): boolean =>
    readSettings(store).leftOut.includes(scope) || isPurgedProject(store, scope);
  const saved = store.get<Progress>(
    'SELECT cursor, session FROM transcripts WHERE key = ?',
    transcript.key,
  );
  if (!saved || isLeftOut()) return;

  let { cursor } = saved;
  let isFromStart = cursor === null;
  const keep = keeper(fileNames, lastRecordsOf(store, saved.session));
  const tails = new Map<string, Tail>();
  // A batch waits for the next, so that the last one and the stamp are a single write.
  let waiting: { batch: Batch; passages: Passage[] } | undefined;
  const flush = (stamp: string | null): boolean => {
    const isSaved = save(store, found, cursor, waiting, stamp);
    if (waiting) cursor = JSON.stringify(waiting.batch.cursor);
    waiting = undefined;
    return isSaved;
  };

  try {
    for await (const batch of transcript.read(parseCursor(cursor))) {
      if (waiting && !flush(null)) return;
      isFromStart ||= batch.isRestart ?? false;
      waiting = {
        batch,
        passages: await packBatch(store, found, batch, { keep, tails, isFromStart }),
      };
      holdHeapSize();
      await yieldToOthers();
      if (isLeftOut()) return;
      if (performance.now() > deadline) return void flush(null);
    }
  } catch (error) {
    if (waiting && !isStoreError(error)) flush(null);
    throw error;
  }
  flush(transcript.stamp);
}

function parseCursor(json: string | null): Cursor | undefined {
  return json === null ? undefined : (JSON.parse(json) as Cursor);
}

function lastRecordsOf(store: Store, session: string | null): SessionRecord[] {
  const sql = 'SELECT seq FROM passages WHERE session = ? ORDER BY seq DESC LIMIT 2';
  return store.column<number>(sql, session).flatMap((seq) => recordsAt(store, seq));
}

async function packBatch(
  store: Store,
  { harness, scope, transcript }: Found,
  batch: Batch,
  reading: { keep: Keeper; tails: Map<string, Tail>; isFromStart: boolean },
): Promise<Passage[]> {
  const passages: Passage[] = [];
  for (const { facts, records: read } of batch.sessions) {
    const session = sessionIdOf(harness, facts.nativeId);
    const stored = store.get<{ records: number; title: string | null }>(
      'SELECT records, title FROM sessions WHERE id = ? AND excerpt IS NULL',
      session,
    );
    const tail = reading.tails.get(session) ?? {
      count: stored?.records ?? 0,
      known: reading.isFromStart && stored ? recordIdsOf(store, session) : undefined,
    };
    reading.tails.set(session, tail);

    const records = read.filter(({ id }) => !tail.known?.has(id));
    const isNews = stored
      ? facts.title !== undefined && stored.title === null
      : batch.unknown + batch.unreadable > 0;
    if (records.length === 0 && !isNews) continue;
    await reading.keep.keep(facts, records);
    const time = Math.round(transcript.modifiedAt);
    passages.push(...pack({ scope, harness, facts, start: tail.count, time }, records));
    tail.count += records.length;
  }
  return passages;
}

function recordIdsOf(store: Store, session: string): Set<string> {
  return new Set(
    passagesOf(store, session).flatMap((seq) => recordsAt(store, seq).map(({ id }) => id)),
  );
}

/** Saves the passages with the cursor after them. False if another process got there first. */
function save(
  store: Store,
  { transcript, harness }: Found,
  from: string | null,
  { batch, passages = [] }: { batch?: Batch; passages?: Passage[] } = {},
  stamp: string | null,
): boolean {
  const kept = batch?.isRestart ? 0 : 1;
  const nativeId = batch?.sessions[0]?.facts.nativeId;
  try {
    return store.writeUnsynced(() => {
      const { changes } = store.run(
        `UPDATE transcripts SET cursor = coalesce(?, cursor), position = coalesce(?, position),
           stamp = ?, error = NULL, session = coalesce(iif(?, session, NULL), ?),
           unreadable = unreadable * ? + ?, unknown = unknown * ? + ?
         WHERE key = ? AND cursor IS ?`,
        batch ? JSON.stringify(batch.cursor) : null,
        stamp === null ? (batch?.position ?? null) : transcript.bytes,
        stamp,
        kept,
        nativeId === undefined ? null : sessionIdOf(harness, nativeId),
        kept,
        batch?.unreadable ?? 0,
        kept,
        batch?.unknown ?? 0,
        transcript.key,
        from,
      );
      if (changes > 0) for (const passage of passages) append(store, passage);
      return changes > 0;
    });
  } catch (error) {
    if (error instanceof Error) storeErrors.add(error);
    throw error;
  }
}
