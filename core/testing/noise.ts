/** What the fuzz tests put into files and messages, and what they then ask of the store. */
import * as fc from 'fast-check';
import { inject } from 'vitest';
import { hashOf } from './snapshots.ts';
import type { World } from './world.ts';

export const FUZZ_TIMEOUT = 1_800_000;

/** `npm run faults` does 32 times as many. */
export const runs = (count: number) => ({
  seed: 8,
  numRuns: count * (inject('isLong') ? 32 : 1),
});

const PIECES = [
  '- * + 1. # ## > --- === | |---| ~~~ ``` ` <!-- --> <b> [ ]( ) @ @./a.md ../ \\ : " { }'.split(
    ' ',
  ),
  [
    '\n',
    '\n\n',
    '\r\n',
    '\r',
    '\t',
    ' ',
    '    ',
    '\n- ',
    '\n# ',
    '\ufeff',
    '\u200b',
    '\u00a0',
    '\u2028',
  ],
  'paths:|name: |__proto__|Never |use |src/a.ts|30 s|不要|नहीं|😀|e\u0301'.split('|'),
].flat();

export const noise = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' })
  .map((pieces) => pieces.join(''));

/** Values that are of a likely type, and still break what takes them on trust. */
const awkward = fc.constantFrom<unknown>(
  '',
  'constructor',
  '__proto__',
  'a\0b',
  '\ud83d',
  '+275760-09-13',
  '0000-01-01T00:00:00Z',
  -1,
  0.5,
  8.7e15,
  1e308,
  undefined,
  [null],
  { toString: 1 },
);

export type Damage = [place: number, value: unknown][];

export const damage = (most: number): fc.Arbitrary<Damage> =>
  fc.array(fc.tuple(fc.noBias(fc.nat()), fc.oneof(fc.jsonValue({ maxDepth: 2 }), noise, awkward)), {
    minLength: 1,
    maxLength: most,
    size: 'max',
  });

/** Every place in a value, as a function that puts something else there. */
function placesIn(value: unknown): ((other: unknown) => void)[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    (other: unknown) => Reflect.set(value, key, other),
    ...placesIn(inner),
  ]);
}

/** A copy, with other values in some of its places. */
export function damaged<Value>(value: Value, changes: Damage): Value {
  const copy = structuredClone(value);
  const places = placesIn(copy);
  for (const [at, other] of changes) places[at % places.length]?.(other);
  return copy;
}

export const toLines = (values: unknown[]) =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('');

export const fromLines = (text: string): Record<string, unknown>[] =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Rejects if any view or export fails, the store does not verify, or its archive would be refused. */
export async function readEverything(world: World) {
  const scan = await world.scan();
  await world.run('check', {});
  await world.run('inbox', {});
  await world.run('receipts', {});
  for (const { id } of await world.list()) await world.show(id);
  for (const { id } of (await world.run('sessions', {})).rows) {
    await world.run('conversation', { session: id });
    await world.run('handoff', { session: id });
  }
  for (const format of ['jsonl', 'json', 'markdown', 'csv'] as const)
    await world.run('export', {
      format,
      out: world.path(`~/out.${format}`),
      conversations: format === 'jsonl',
    });
  await world.run('previewImport', { path: world.path('~/out.jsonl'), trust: true });
  await hashOf(world);
  return scan;
}
