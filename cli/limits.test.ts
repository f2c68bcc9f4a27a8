/** Each stated limit, from both sides. What takes long runs only in `npm run faults`. */
import { mkdirSync } from 'node:fs';
import { expect, inject, test, vi } from 'vitest';
import { neotomaIn } from '../core/importers/testing/neotoma.ts';
import { LIMITS } from '../core/limits.ts';
import { hashOf } from '../core/testing/snapshots.ts';
import { claudeSession } from '../core/testing/transcripts.ts';
import { emptyWorld, worldWith } from '../core/testing/world.ts';
import { cappedIn, entity, filled, LARGE, numbered, rules, SMALL } from './testing/capped.ts';

const IS_LONG = inject('isLong');
vi.setConfig({ testTimeout: 1_200_000, hookTimeout: 300_000 });

test.for([
  ['bytes', () => filled('- ', 'a', LIMITS.fileBytes + 1), /limit of 4 MB/],
  ['entries', () => rules(LIMITS.entriesPerFile + 1), /limit of 50,000 entries/],
  ['lines', () => filled('', '- a\n', LIMITS.fileBytes), /limit of 250,000 lines/],
] as const)(
  'a memory file or list with too many %s is refused, and nothing is lost',
  async ([, make, cause]) => {
    const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' });
    const run = cappedIn(world, SMALL);
    world.write({ 'CLAUDE.md': make() });
    expect(run('scan').said).toMatch(cause);
    expect(run('import', 'CLAUDE.md')).toMatchObject({
      code: 1,
      said: expect.stringMatching(cause),
    });
    expect(await world.texts()).toEqual(['Use tabs']);
  },
);

test.runIf(IS_LONG).for([
  [
    '50,000 entries in 4 MB',
    () => numbered(50_000, (index) => `${filled(`- Service ${index}`, ' runs', 82)}\n`),
    50_000,
  ],
  ['one entry of 4 MB', () => filled('- ', 'word ', LIMITS.fileBytes), 1],
  [
    '250,000 lines in one entry',
    () => `- Steps\n${'  - - - - - - a\n'.repeat(LIMITS.linesPerFile - 1)}`,
    1,
  ],
  [
    'two million cells',
    () => `${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${`${'|b'.repeat(100)}\n`.repeat(20_000)}`,
    20_000,
  ],
] as const)(
  'a memory file with %s is read, and a revocation in it undone',
  async ([, make, count]) => {
    const world = emptyWorld();
    const [run, text] = [cappedIn(world, { seconds: 300 }), make()];
    world.write({ 'CLAUDE.md': text });
    expect(JSON.parse(run('scan', '.', '--json').out)).toMatchObject({
      entries: count,
      problems: [],
    });
    const [{ id }] = JSON.parse(run('list', '--limit', '1', '--json').out);
    expect(run('revoke', id).code).toBe(0);
    expect(world.read('CLAUDE.md').length).toBeLessThan(text.length);
    expect([run('undo').code, world.read('CLAUDE.md') === text]).toEqual([0, true]);
  },
);

const add = ['add', '--type', 'fact', '--content'];
test.for([
  [
    'A value',
    LIMITS.textLength,
    (size: number) => [...add, 'a'.repeat(size)],
    /100,000 characters/,
  ],
  [
    'A name',
    LIMITS.nameLength,
    (size: number) => [...add, 'a', '--name', 'n'.repeat(size)],
    /200 characters/,
  ],
  [
    'A write',
    LIMITS.fieldsPerMemory,
    (size: number) => [
      ...add,
      'a',
      ...Array.from({ length: size - 1 }, (_, index) => `--field=f${index}=a`),
    ],
    /100 fields/,
  ],
  [
    'A search',
    LIMITS.searchLength,
    (size: number) => ['search', filled('', 'ab ', size - 1) + 'c'],
    /2,000 characters/,
  ],
] as const)('%s is taken at its limit, and refused past it', async ([, limit, argsOf, cause]) => {
  const world = await worldWith();
  const run = cappedIn(world, SMALL);
  expect(run(...argsOf(limit + 1))).toMatchObject({ code: 2, said: expect.stringMatching(cause) });
  expect(await world.texts()).toEqual([]);
  expect(run(...argsOf(limit)).code).toBe(0);
});

test('JSON nested 100,000 deep stops no reader', async () => {
  const world = await worldWith();
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  const session = claudeSession({ home: world.home, cwd: world.project }).bash('deep', 'ok');
  world.write({
    [session.path]: world.read(session.path).replace('"deep"', deep),
    'graph.jsonl': entity(0, ['deep']).replace('"deep"', deep),
    'agent.af': `{"core_memory":${deep}}`,
    '~/.claude/settings.json': `{"hooks":${deep}}`,
  });
  session.say('Keep the logs.');
  neotomaIn(world.path('neotoma')).observe('note:a', `{"text":"Likes tea","deep":${deep}}`);
  const input = `{"hook_event_name":"PostToolUse","session_id":"s","cwd":"${world.project}","tool_name":"a","tool_input":{"a":${deep}}}`;
  const run = cappedIn(world, { ...SMALL, input });

  expect(run('hook', 'claude-code')).toMatchObject({ code: 0, said: '' });
  expect(run('scan').code).toBe(0);
  expect(run('search', '--history', 'logs').said).toMatch(/Keep the logs/);
  expect(run('import', 'graph.jsonl').said).toMatch(/line 1 has no list of texts/);
  expect(run('import', 'agent.af').said).toMatch(/core_memory\[0\] has no text/);
  expect(run('import', 'neotoma').said).toMatch(/added 1 memory/);
  expect(run('connect', 'claude-code', '--yes').said).toMatch(
    /nested too deeply. Nothing was changed/,
  );
  await hashOf(world);
});

test.runIf(IS_LONG)('a project is searched up to 100,000 folders', () => {
  const world = emptyWorld();
  for (let index = 2; index < LIMITS.foldersPerProject; index += 1)
    mkdirSync(world.path(`f${index}`));
  world.write({ 'f9/last/CLAUDE.md': '- Use tabs\n' });
  const run = cappedIn(world, SMALL);
  expect(JSON.parse(run('scan', '.', '--json').out)).toMatchObject({ entries: 1, problems: [] });
  mkdirSync(world.path('one-more'));
  expect(run('scan', '.').said).toMatch(/over 100,000 folders/);
});

test.runIf(IS_LONG)('the history of a file goes back 1,000 commits', async () => {
  const world = await worldWith({ 'README.md': '' }, { isRepository: true });
  for (let index = 0; index < LIMITS.commitsPerFile + 5; index += 1) {
    world.write({ 'CLAUDE.md': `${rules(50)}- The schema of the shop is at version ${index}\n` });
    world.commit(`Version ${index}`);
  }
  expect(cappedIn(world, SMALL)('scan').code).toBe(0);
  const sql =
    "SELECT count(DISTINCT json ->> '$.fields.text') FROM bodies WHERE json LIKE '%at version%'";
  expect(world.store.value(sql)).toBe(LIMITS.commitsPerFile);
});

test.runIf(IS_LONG)(
  'a line of a transcript is read up to 64 MB, and a longer one is skipped alone',
  async () => {
    const world = await worldWith();
    claudeSession({ home: world.home, cwd: world.project })
      .say(filled('Quokkas first. ', 'Then more words. ', 2 ** 26 - 1000))
      .say(filled('Wombats next. ', 'Then more words. ', 2 ** 26))
      .say('Numbats last.');
    const run = cappedIn(world);
    expect(run('scan').said).toMatch(/1 line/);
    const found = ['quokkas', 'wombats', 'numbats'].map(
      (word) => JSON.parse(run('search', '--history', word, '--json').out).length,
    );
    expect(found).toEqual([1, 0, 1]);
  },
);

test.runIf(IS_LONG)('a hook takes 32 MB, and stays silent about more', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' });
  for (const bytes of [2 ** 25 - 1000, 2 ** 25 + 1000]) {
    const prompt = filled('Quokkas first. ', 'Then more words. ', bytes);
    const input = JSON.stringify({
      hook_event_name: 'UserPromptSubmit',
      session_id: `s${bytes}`,
      cwd: world.project,
      prompt,
    });
    expect(cappedIn(world, { ...SMALL, seconds: 10, input })('hook', 'claude-code').code).toBe(0);
  }
  expect(JSON.parse(cappedIn(world)('search', '--history', 'quokkas', '--json').out)).toHaveLength(
    1,
  );
});

test.runIf(IS_LONG)('receipts are given up to a million items', async () => {
  const world = await worldWith();
  const session = claudeSession({ home: world.home, cwd: world.project });
  const talk = (from: number, to: number) => {
    for (let turn = from; turn < to; turn += 1)
      session.say(`Never let service ${turn} share a queue.`).compact('We talked about queues.');
  };
  const run = cappedIn(world, LARGE);
  talk(0, 1400);
  expect([run('scan').code, run('receipts').code]).toEqual([0, 0]);
  talk(1400, 1420);
  expect(run('scan').code).toBe(0);
  expect(cappedIn(world, SMALL)('receipts').said).toMatch(/over 1,000,000 items/);
});
