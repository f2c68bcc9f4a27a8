/** Noise through the readers of files that people and harnesses write: nothing may crash, tear or go missing. */
import * as fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { messageOf } from '../shared/errors.ts';
import { hashOf } from './testing/snapshots.ts';
import { claudeSession } from './testing/transcripts.ts';
import { emptyWorld, worldWith, type World } from './testing/world.ts';

const OPTIONS = { seed: 8, numRuns: inject('isLong') ? 400 : 25 };
const TIMEOUT = 900_000;

const PIECES = [
  '- * + 1. # ## > --- === | |---| ~~~ ``` ` <!-- --> <b> [ ]( ) @ @./a.md ../ \\ : " { }'.split(
    ' ',
  ),
  ['\n', '\n\n', '\r\n', '\r', '\t', ' ', '    ', '\n- ', '\n# ', '\ufeff', '\u200b', '\u2028'],
  'paths:|name: |__proto__|Never |use |src/a.ts|30 s|不要|नहीं|😀|e\u0301'.split('|'),
].flat();
const noise = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' })
  .map((pieces) => pieces.join(''));

async function readEverything(world: World) {
  await world.scan();
  await world.run('check', {});
  await world.run('inbox', {});
  await world.run('receipts', {});
  for (const { id } of await world.list()) await world.show(id);
  for (const { id } of (await world.run('sessions', {})).rows)
    await world.run('conversation', { session: id });
  for (const format of ['jsonl', 'json', 'markdown', 'csv'] as const)
    await world.run('export', { format, out: world.path(`~/out.${format}`) });
  await hashOf(world);
}

test(
  'any memory file can be read, checked and exported, and a revocation undone',
  async () => {
    const names = ['CLAUDE.md', 'AGENTS.md', '.cursor/rules/a.mdc', '.claude/rules/a.md'];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...names), noise, async (name, text) => {
        const world = await worldWith({ [name]: text });
        await readEverything(world);
        for (const { id } of (await world.list()).slice(0, 2)) {
          const refusal = await world.run('revoke', { ids: [id] }).then(() => '', messageOf);
          expect(refusal).toMatch(/^$|mixes CR and LF|stray byte order mark/);
          if (refusal === '') await world.run('undo', {});
          expect(world.read(name)).toBe(text);
        }
      }),
      OPTIONS,
    );
  },
  TIMEOUT,
);

/** Every place in a value, as a function that puts something else there. */
function placesIn(value: unknown): ((other: unknown) => void)[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    (other: unknown) => Reflect.set(value, key, other),
    ...placesIn(inner),
  ]);
}

test(
  'a transcript with any fields replaced is read, and does not keep another from being read',
  async () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.jsonValue({ maxDepth: 2 }), noise)), {
      minLength: 1,
      maxLength: 25,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(changes, async (replacements) => {
        const world = emptyWorld();
        const place = { home: world.home, cwd: world.project };
        world.write({ 'CLAUDE.md': '- Never push to main\n' });
        const sound = claudeSession(place).say('Keep the logs for a week.').reply('Yes.');
        const { path } = claudeSession(place)
          .loads({ [world.path('CLAUDE.md')]: '' })
          .say('Never push to main.')
          .write(world.path('CLAUDE.md'), '- Never push to main\n')
          .ask('Which port?', '8080')
          .bash('npm test', 'ok')
          .compact('We ran the tests.', { keep: 2 })
          .reply('Done.');
        const lines = readFileSync(path, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
        const places = placesIn(lines);
        for (const [at, value] of replacements) places[at % places.length]!(value);
        writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

        await readEverything(world);
        const { entries } = await world.run('conversation', { session: sound.id });
        expect(entries).toHaveLength(2);
      }),
      OPTIONS,
    );
  },
  TIMEOUT,
);
