/** The limits on what is imported or compared. What takes long runs only in `npm run faults`. */
import { truncateSync } from 'node:fs';
import { expect, inject, test, vi } from 'vitest';
import { SOURCE_LIMITS } from '../core/importers/limits.ts';
import { neotomaIn } from '../core/importers/testing/neotoma.ts';
import { LIMITS } from '../core/limits.ts';
import { archiveOf, exportOf } from '../core/testing/snapshots.ts';
import { emptyWorld, worldWith } from '../core/testing/world.ts';
import { cappedIn, entity, filled, LARGE, numbered, rules, SMALL } from './testing/capped.ts';
import { commandIn } from './testing/command.ts';

const IS_LONG = inject('isLong');
vi.setConfig({ testTimeout: 1_200_000, hookTimeout: 300_000 });

test.for([
  ['import', 'SQLite format 3\0', SOURCE_LIMITS.databaseBytes, /limit of 2,048 MB/],
  ['import', entity(0), SOURCE_LIMITS.textBytes, /limit of 64 MB/],
  ['import', '{"memoscope":"archive"', LIMITS.archiveLine, /line of over 64 MB/],
  ['diff', '{"memoscope":"memories"', LIMITS.comparedJsonBytes, /larger than 200 MB/],
] as const)('%s refuses too large a file that starts with %j', ([verb, start, limit, cause]) => {
  const world = emptyWorld();
  world.write({ source: start });
  // With holes, which cost no disk.
  truncateSync(world.path('source'), limit + 1);
  expect(cappedIn(world, SMALL)(verb, './source')).toMatchObject({
    code: 1,
    said: expect.stringMatching(cause),
  });
});

test('piped lines are held to the size and the encodings of a file', () => {
  const { pipe } = commandIn(emptyWorld());
  const said = (input: Buffer) => Object.values(pipe(input, 'import', '-', '--dry-run')).join();
  expect(said(Buffer.alloc(SOURCE_LIMITS.textBytes + 1, 'a'))).toMatch(/limit of 64 MB/);
  expect(said(Buffer.from('Likes the café\n', 'latin1'))).toMatch(/line 1 is not valid UTF-8/);
  expect(said(Buffer.from('\ufeffLikes the café\n', 'utf16le'))).toMatch(/Likes the café/);
});

test.runIf(IS_LONG)('a line of an archive can have 64 MB', async () => {
  const world = emptyWorld();
  const text = filled('', 'word ', LIMITS.archiveLine - 1000);
  const write = {
    kind: 'write',
    id: 'e',
    scope: 'personal',
    time: 1,
    memory: 'a',
    actor: { kind: 'script' },
    supersedes: [],
    type: 'fact',
  };
  world.write({ 'a.jsonl': archiveOf([{ ...write, fields: { text } }]) });
  expect(cappedIn(world, { megabytes: 1024 })('import', 'a.jsonl', '--dry-run').said).toMatch(
    /would add 1 memory/,
  );
});

test.runIf(IS_LONG)('a JSON export of 200 MB can be compared', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' });
  const whole = JSON.parse((await exportOf(world, { format: 'json' })).text);
  const [memory] = whole.memories;
  const count = Math.floor(LIMITS.comparedJsonBytes / (JSON.stringify(memory).length + 5));
  const memories = Array.from({ length: count }, (_, index) => ({
    ...memory,
    id: index.toString(16).padStart(memory.id.length, '0'),
  }));
  world.write({ 'all.json': JSON.stringify({ ...whole, memories }) });
  expect(cappedIn(world, LARGE)('diff', './all.json', '--limit', '1').code).toBe(0);
});

test.runIf(IS_LONG)('a list of 50,000 lines is imported', () => {
  const world = emptyWorld();
  world.write({ 'list.txt': rules(LIMITS.entriesPerFile) });
  expect(JSON.parse(cappedIn(world)('import', 'list.txt', '--json').out)).toMatchObject({
    added: 50_000,
  });
});

test.runIf(IS_LONG)("server-memory's file can have 500,000 memories", () => {
  const world = emptyWorld();
  const observations = Array.from({ length: 9 }, (_, index) => `Has part ${index}`);
  world.write({
    'graph.jsonl': numbered(SOURCE_LIMITS.records / 10, (index) => entity(index, observations)),
  });
  const report = JSON.parse(
    cappedIn(world, LARGE)('import', 'graph.jsonl', '--dry-run', '--json').out,
  );
  expect(report).toMatchObject({ added: 500_000 });
  world.append('graph.jsonl', entity(-1));
  expect(cappedIn(world)('import', 'graph.jsonl').said).toMatch(/limit of 500,000 entities/);
});

test.runIf(IS_LONG)("Neotoma's tables can have 500,000 rows", () => {
  const world = emptyWorld();
  const source = neotomaIn(world.path('neotoma'));
  source.database.transaction(() => {
    for (let index = 0; index < SOURCE_LIMITS.records; index += 1)
      source.observe(`note:${index % 100_000}`, { text: `Step ${index} is done` });
  })();
  const report = JSON.parse(cappedIn(world, LARGE)('import', 'neotoma', '--dry-run', '--json').out);
  expect(report).toMatchObject({ added: 100_000 });
  source.observe('note:0', { text: 'One more' });
  expect(cappedIn(world, SMALL)('import', 'neotoma').said).toMatch(/limit of 500,000 rows/);
});

test.runIf(IS_LONG)('a Neotoma database can have 512 MB of values', () => {
  const world = emptyWorld();
  const source = neotomaIn(world.path('neotoma'));
  const text = filled('', 'word ', 2 ** 20 - 100);
  for (let index = 0; index < 512; index += 1) source.observe(`agent_message:${index}`, { text });
  expect(cappedIn(world, LARGE)('import', 'neotoma', '--dry-run').said).toMatch(/chats.*512/);
  source.observe('note:a', { text });
  expect(cappedIn(world, SMALL)('import', 'neotoma').said).toMatch(/limit of 512 MB of values/);
});

test.runIf(IS_LONG)('a small Neotoma database with a vast history is refused', () => {
  const world = emptyWorld();
  const source = neotomaIn(world.path('neotoma'));
  const reducer_config = { merge_policies: { steps: { strategy: 'merge_array' } } };
  source.insert('schema_registry', {
    entity_type: 'note',
    reducer_config,
    active: 1,
    scope: 'global',
  });
  for (let index = 0; index < 1000; index += 1)
    source.observe('note:a', { steps: [filled(`${index}`, ' step', 1000)] });
  expect(cappedIn(world)('import', 'neotoma').said).toMatch(/characters of history/);
});

test.runIf(IS_LONG)('a Letta folder can have 20,000 files and folders', () => {
  const world = emptyWorld();
  for (let index = 1; index < SOURCE_LIMITS.folderEntries; index += 1)
    world.write({ [`~/letta/system/b${index}.md`]: filled(`Block ${index}`, ' has words', 3300) });
  const run = cappedIn(world, { megabytes: 1024, seconds: 300 });
  expect(JSON.parse(run('import', world.path('~/letta'), '--dry-run', '--json').out)).toMatchObject(
    { added: 19_999 },
  );
  world.write({ '~/letta/system/b1.md': filled('', 'a', 2_000_000) });
  expect(run('import', world.path('~/letta')).said).toMatch(/limit of 64 MB/);
  world.write({ '~/letta/system/more.md': 'More' });
  expect(run('import', world.path('~/letta')).said).toMatch(/limit of 20,000 files/);
});
