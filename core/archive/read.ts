/** Streams an archive's events, and names the line at which a file stops being a sound one. */
import { createReadStream, statSync } from 'node:fs';
import { compile } from 'zod/mini';
import { MemoscopeError } from '../../shared/errors.ts';
import { sizeOf, withCommas } from '../../shared/text.ts';
import { throwIfCancelled, type Context } from '../context.ts';
import { isFolder, orNothing } from '../disk.ts';
import { causeOf } from '../files/text-file.ts';
import { asRecord } from '../json.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import type { Passage } from '../ledger/session-events.ts';
import { LIMITS } from '../limits.ts';
import { holdHeapSize } from '../sessions/heap.ts';
import { repack } from '../sessions/passage.ts';
import type { SessionRecord } from '../sessions/records.ts';
import { unsealer } from './checksum.ts';
import { claimsToBeArchive } from './recognise.ts';
import { ARCHIVE_VERSION, archivedEvent, coverage, type Coverage } from './schema.ts';

export interface Archive {
  header: Coverage;
  /** Throws at the first fault, which may be the last line. Shapes are checked until one reading has finished. */
  read(context: Pick<Context, 'progress' | 'signal'>, label: string): AsyncGenerator<LedgerEvent[]>;
}

const CHUNK_BYTES = 256 * 1024;
/** A compiled schema checks four times as fast, which from here repays compiling it. */
const COMPILED_FROM_BYTES = 8_000_000;

export function badFile(path: string, cause: string): MemoscopeError {
  return new MemoscopeError('bad-file', `${path} cannot be used, because ${cause}.`);
}

/** Nothing for a file or folder that does not claim to be an archive. */
export async function openArchive(path: string): Promise<Archive | undefined> {
  if (isFolder(path)) return undefined;
  const stats = orNothing(() => statSync(path));
  if (!stats) throw new MemoscopeError('not-found', `There is no file at ${path}.`);
  if (!stats.isFile()) throw badFile(path, 'it is not a regular file');
  if (!claimsToBeArchive(path)) return undefined;

  const header = await headerOf(path);
  let schema: typeof archivedEvent | undefined =
    stats.size < COMPILED_FROM_BYTES ? archivedEvent : compile(archivedEvent);
  return {
    header,
    async *read(context, label) {
      const parse = lineParser(path, schema);
      for await (const { lines, done } of linesOf(path)) {
        throwIfCancelled(context);
        holdHeapSize();
        yield parse.events(lines);
        context.progress?.({ label, done, total: stats.size });
      }
      parse.finish();
      schema = undefined;
    },
  };
}

async function headerOf(path: string): Promise<Coverage> {
  let first: string | undefined;
  for await (const { lines } of linesOf(path))
    if ((first = lines.find((line) => line.trim()))) break;
  const header = asRecord(orNothing(() => JSON.parse(first?.trim() ?? '') as unknown));
  if (typeof header.version === 'number' && header.version > ARCHIVE_VERSION) {
    throw badFile(
      path,
      `line 1 says that it is of version ${header.version}, from a newer Memoscope, and this one reads up to ${ARCHIVE_VERSION}. Update Memoscope`,
    );
  }
  const { data } = coverage.safeParse(header);
  if (data) return data;
  throw badFile(path, 'line 1 is cut short or was edited');
}

async function* linesOf(path: string): AsyncGenerator<{ lines: string[]; done: number }> {
  const stream = createReadStream(path, { encoding: 'utf8', highWaterMark: CHUNK_BYTES });
  let rest = '';
  try {
    for await (const chunk of stream as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      if (rest.length > LIMITS.archiveLine)
        throw new Error(`it has a line of over ${sizeOf(LIMITS.archiveLine)}`);
      yield { lines, done: stream.bytesRead };
    }
  } catch (error) {
    throw badFile(path, causeOf(error));
  }
  yield { lines: [rest], done: stream.bytesRead };
}

function lineParser(
  path: string,
  schema: typeof archivedEvent | undefined,
): { events(lines: string[]): LedgerEvent[]; finish(): void } {
  const unseal = unsealer();
  let [number, lastNumber] = [0, 0];
  let part: 'header' | 'events' | 'end' = 'header';
  const fault = (what: string): Error => badFile(path, `line ${withCommas(number)} ${what}`);

  function eventOf(line: string): LedgerEvent | undefined {
    lastNumber = number;
    if (part === 'end') throw fault('comes after the end of the archive');
    const json = unseal(line);
    const value = json && orNothing(() => JSON.parse(json) as Record<string, unknown>);
    if (!value) {
      const isWhole = orNothing(() => JSON.parse(line) as unknown) !== undefined;
      throw fault(
        isWhole
          ? 'does not match its checksum: it was edited, or a line before it is missing'
          : 'is cut short or damaged',
      );
    }
    if (part === 'header' || value.memoscope === 'end') {
      part = part === 'header' ? 'events' : 'end';
      return undefined;
    }
    const [issue] = schema?.safeParse(value).error?.issues ?? [];
    if (issue) throw fault(`has a wrong or missing "${issue.path.join('.')}"`);
    const event = value as unknown as LedgerEvent;
    if (
      event.kind === 'stand-in' &&
      (event.event.memory !== event.memory || event.event.scope !== event.scope)
    )
      throw fault('stands in for an event of another memory');
    return event.kind === 'passage'
      ? repack(event as Passage, value.records as SessionRecord[])
      : event;
  }

  return {
    events(lines) {
      const events: LedgerEvent[] = [];
      for (const raw of lines) {
        number += 1;
        // Trimming takes a byte order mark and a carriage return with it.
        const line = raw.trim();
        const event = line === '' ? undefined : eventOf(line);
        if (event) events.push(event);
      }
      return events;
    },
    finish() {
      if (part !== 'end')
        throw badFile(path, `it is cut short after line ${withCommas(lastNumber)}`);
    },
  };
}
