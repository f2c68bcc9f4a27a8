/** Reads transcripts as a scan would, for the readers' own tests. */
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { readEnvironment } from '../environment.ts';
import type { Harness } from '../harnesses/harness.ts';
import type { Batch, Cursor, Transcript } from '../harnesses/transcript.ts';
import type { SessionRecord } from '../sessions/records.ts';
import { appendTo } from './transcripts.ts';

export function scratchHome(): string {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'memoscope-transcripts-')));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export const listingOf = (harness: Harness, home: string) =>
  harness.transcripts!(readEnvironment({ HOME: home }));

/** Each `next()` gives what is new since the last, with the cursor stored as JSON in between. */
export function follow(harness: Harness, home: string, key?: string) {
  let cursor: Cursor | undefined;
  return async function next() {
    const { transcripts } = await listingOf(harness, home);
    const transcript = transcripts.find((one) => key === undefined || one.key.endsWith(key))!;
    const batches = await batchesOf(transcript, cursor);
    if (batches.length > 0) cursor = JSON.parse(JSON.stringify(batches.at(-1)!.cursor)) as Cursor;
    const sessions = batches.flatMap((batch) => batch.sessions);
    const records = sessions.flatMap((session) => session.records);
    return {
      transcript,
      cursor,
      sessions,
      records,
      facts: sessions.at(-1)?.facts,
      lines: records.map(lineOf),
      isRestart: batches.some((batch) => batch.isRestart),
      unknown: batches.reduce((sum, batch) => sum + batch.unknown, 0),
      unreadable: batches.reduce((sum, batch) => sum + batch.unreadable, 0),
    };
  };
}

export const readAll = (harness: Harness, home: string, key?: string) =>
  follow(harness, home, key)();

async function batchesOf(transcript: Transcript, cursor?: Cursor): Promise<Batch[]> {
  const batches: Batch[] = [];
  for await (const batch of transcript.read(cursor)) batches.push(batch);
  return batches;
}

/** A record in a few words, such as `prompt/answer: Postgres`. */
function lineOf(record: SessionRecord): string {
  const detail = 'form' in record ? record.form : 'action' in record ? record.action : undefined;
  const kind = detail ? `${record.kind}/${detail}` : record.kind;
  return 'text' in record ? `${kind}: ${record.text}` : kind;
}

/** Rejects if the file, read while it grows by any steps, gives something else than read whole. */
export async function checkEverySplit(harness: Harness, home: string, path: string) {
  const bytes = readFileSync(path);
  const whole = await readAll(harness, home, path);
  const cuts = fc.array(fc.nat(bytes.length), { minLength: 1, maxLength: 12 });
  const lineEnds = [...bytes.keys()].filter((index) => bytes[index] === 0x0a);
  const property = fc.asyncProperty(cuts, async (offsets) => {
    const next = follow(harness, home, path);
    const readings = [];
    for (const end of [...offsets.toSorted((a, b) => a - b), bytes.length]) {
      writeFileSync(path, bytes.subarray(0, end));
      readings.push(await next());
    }
    expect(readings.flatMap(({ records }) => records)).toEqual(whole.records);
    expect(readings.filter(({ isRestart }) => isRestart)).toEqual([]);
    for (const count of ['unknown', 'unreadable'] as const) {
      expect(readings.reduce((sum, reading) => sum + reading[count], 0)).toBe(whole[count]);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 60, examples: [[lineEnds]] });
}

/** Puts a value of the wrong type at each place in each line of a transcript, in turn. */
export function appendOddShapes(path: string): void {
  const odd: unknown[] = [null, [], [null], {}, 7, 'text', true, { toString: 1 }];
  const variantsOf = (value: unknown): unknown[] => {
    if (typeof value !== 'object' || value === null) return odd;
    const inner = Object.entries(value).flatMap(([key, child]) =>
      variantsOf(child).map((variant) =>
        Array.isArray(value) ? value.with(Number(key), variant) : { ...value, [key]: variant },
      ),
    );
    return [...odd, ...inner];
  };
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const variants = lines.flatMap((line) => variantsOf(JSON.parse(line)));
  appendTo(path, variants.map((variant) => `${JSON.stringify(variant)}\n`).join(''));
}

export function isWellFormed(record: SessionRecord): boolean {
  const hasText = !('text' in record) || typeof record.text === 'string';
  return typeof record.id === 'string' && Number.isSafeInteger(record.time) && hasText;
}
