/** Reads a transcript of JSON lines from where the last reading stopped. */
import { hash } from 'node:crypto';
import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import type { SessionFacts } from '../../sessions/records.ts';
import type { Batch, Cursor } from '../transcript.ts';
import { asCount, isObject, parseJson, type Json } from '../../json.ts';
import { NEWLINE, plainBlocks, readBytes, zstdBlocks, type LineBlock } from './line-blocks.ts';
import { createRecorder, isTime, type Recorder } from './recorder.ts';

const HEAD_BYTES = 512;
const SEAL_BYTES = 1024;
const CLOSING_BRACE = 0x7d;

/** What one harness's lines mean. `State` is kept in the cursor, so it is small and holds no text. */
export interface LineFormat<State> {
  start(): State;
  /** Matches the start of a line that is known to say nothing, which is then not parsed. */
  skipped?: RegExp;
  /** Returns false if it does not understand the line. */
  read(line: Json, place: Place<State>): boolean;
  /** The session that the file's problems count against. */
  owner(state: State): SessionFacts;
}

export interface Place<State> {
  state: State;
  recorder: Recorder;
  /** Where the line starts, which identifies it when nothing else does. */
  offset: number;
  /** The line's own, or else that of the record before it, or else the file's. */
  time: number;
}

type Progress<State> = {
  state: State;
  offset: number;
  time?: number;
  /** The offset is inside a line that is over the limit, and has been counted. */
  isInLongLine?: boolean;
};

export function readJsonLines<State>(
  path: string,
  format: LineFormat<State>,
  cursor?: Cursor,
): AsyncIterable<Batch> | Iterable<Batch> {
  return path.endsWith('.zst') ? readZstd(path, format, cursor) : readPlain(path, format, cursor);
}

function* readPlain<State>(
  path: string,
  format: LineFormat<State>,
  cursor?: Cursor,
): Generator<Batch> {
  const file = openSync(path, 'r');
  try {
    const { size, mtimeMs } = fstatSync(file);
    const offset = asCount(cursor?.offset);
    const goesOn = offset !== undefined && offset <= size && cursor?.seal === sealOf(file, offset);
    const progress = goesOn
      ? (structuredClone(cursor) as Progress<State>)
      : { state: format.start(), offset: 0 };
    let isRestart = cursor !== undefined && !goesOn;
    const batchOf = ({ findings }: Recorder): Batch => ({
      ...findings,
      cursor: { ...structuredClone(progress), seal: sealOf(file, progress.offset) },
      position: progress.offset,
      ...(isRestart && { isRestart }),
    });

    for (const block of plainBlocks(file, progress.offset, size)) {
      yield batchOf(readBlock(block, format, progress, mtimeMs));
      isRestart = false;
    }
    if (isRestart) yield batchOf(createRecorder());
  } finally {
    closeSync(file);
  }
}

/** A compressed file cannot be entered midway, so it is read whole whenever it has changed. */
async function* readZstd<State>(
  path: string,
  format: LineFormat<State>,
  cursor?: Cursor,
): AsyncGenerator<Batch> {
  const { size, mtimeMs } = statSync(path);
  const finished = `${size}:${mtimeMs}`;
  if (cursor?.finished === finished) return;
  const progress = { state: format.start(), offset: 0 };
  let restart = cursor && { isRestart: true };
  for await (const block of zstdBlocks(path)) {
    // Nothing will be appended, so a last line that is cut short is corrupt.
    const { findings } = readBlock({ ...block, isOpen: false }, format, progress, mtimeMs);
    yield { ...findings, cursor: {}, position: block.position, ...restart };
    restart = undefined;
  }
  const { findings } = createRecorder();
  yield { ...findings, cursor: { finished }, position: size, ...restart };
}

/** Stands for all that has been read: a rewrite changes the first bytes or moves the last. */
function sealOf(file: number, offset: number): string {
  const length = Math.min(SEAL_BYTES, offset);
  const ends = [0, offset - length].map((start) => readBytes(file, start, Buffer.alloc(length)));
  return hash('sha256', Buffer.concat(ends), 'base64url').slice(0, 16);
}

function readBlock<State>(
  { bytes, start, end, isOpen }: LineBlock,
  format: LineFormat<State>,
  progress: Progress<State>,
  modifiedAt: number,
): Recorder {
  const recorder = createRecorder();
  const { findings } = recorder;
  const { state, isInLongLine } = progress;
  progress.offset = end;
  progress.isInLongLine = (isOpen && (isInLongLine || !bytes)) || undefined;

  function readLine(text: string, offset: number): void {
    // `trim` also takes off a byte order mark and a carriage return.
    const trimmed = text.trim();
    if (trimmed === '') return;
    const line = parseJson(trimmed);
    if (isObject(line)) {
      const time = timeOf(line) ?? progress.time ?? Math.round(modifiedAt);
      const countBefore = recorder.count();
      if (!format.read(line, { state, recorder, offset, time })) findings.unknown += 1;
      if (recorder.count() > countBefore) progress.time = time;
    } else if (isOpen) progress.offset = offset;
    else if (line === undefined) findings.unreadable += 1;
    else findings.unknown += 1;
  }

  if (!bytes) findings.unreadable += isInLongLine ? 0 : 1;
  else {
    for (let from = 0; from < bytes.length;) {
      const newline = bytes.indexOf(NEWLINE, from);
      const to = newline < 0 ? bytes.length : newline;
      const isCounted = from === 0 && isInLongLine;
      if (!isCounted && (isOpen || !isSkipped(format, bytes, from, to))) {
        // Line by line, most strings take one byte a character, and those parse faster.
        readLine(bytes.toString('utf8', from, to), start + from);
      }
      from = to + 1;
    }
  }
  if (findings.unknown + findings.unreadable > 0) recorder.learn(format.owner(state));
  return recorder;
}

function isSkipped<State>(
  { skipped }: LineFormat<State>,
  bytes: Buffer,
  from: number,
  to: number,
): boolean {
  if (!skipped || bytes[to - 1] !== CLOSING_BRACE) return false;
  return skipped.test(bytes.toString('latin1', from, Math.min(to, from + HEAD_BYTES)));
}

function timeOf({ timestamp }: Json): number | undefined {
  const time = asCount(typeof timestamp === 'string' ? Date.parse(timestamp) : timestamp);
  return time !== undefined && isTime(time) ? time : undefined;
}
