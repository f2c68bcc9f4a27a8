/** The built command under load, kills and a bad clock. `npm run faults` runs these at full length. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { failureOf, storeFile } from '../core/ledger/store-errors.ts';
import { hookedSession } from '../core/testing/hooks.ts';
import { archiveOf, hashOf } from '../core/testing/snapshots.ts';
import { emptyWorld, worldWith, type World } from '../core/testing/world.ts';
import { COMMAND, commandIn, startServer } from './testing/command.ts';

const IS_LONG = inject('isLong');
const KILLS = IS_LONG ? 200 : 5;
const WRITES_EACH = IS_LONG ? 25 : 2;
const WRITERS = 16;

vi.setConfig({ testTimeout: IS_LONG ? 1_800_000 : 120_000 });

function randomFrom(seed: number) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Runs a command whole once, and then kills it at random moments of that length. It says whether each run succeeded first. */
function killer(world: World, seed: number, env = {}) {
  const random = randomFrom(seed * 7919);
  let length: number | undefined;
  return async (...args: string[]) => {
    const start = performance.now();
    const child = spawn(process.execPath, [COMMAND, ...args], {
      cwd: world.project,
      env: { ...world.env, ...env },
      stdio: 'ignore',
    });
    // The first part is Node starting.
    const timer =
      length && setTimeout(() => child.kill('SIGKILL'), length * (0.35 + 0.75 * random()));
    const [code] = await once(child, 'exit');
    clearTimeout(timer);
    length ??= performance.now() - start;
    // Anything but success or the kill is a failure of its own.
    expect([0, null]).toContain(code);
    return code === 0;
  };
}

const rules = (count: number, word: string) =>
  Array.from({ length: count }, (_, index) => `- Rule ${index} is about ${word}\n`).join('');

test('sixteen writers, while the app scans, exports and gives verdicts, each have every write there once', async () => {
  const world = await worldWith({ 'CLAUDE.md': rules(20, 'tabs') }, { isRepository: true });
  const { call } = await startServer(world);
  const { run } = commandIn(world);
  const texts = Array.from({ length: WRITERS }, (_, writer) =>
    Array.from({ length: WRITES_EACH }, (_unused, index) => `Writer ${writer} says ${index}`),
  );
  let isWriting = true;
  const writing = Promise.all(
    texts.map(async (own) => {
      const errors = [];
      for (const text of own)
        errors.push((await run('add', '--type', 'fact', '--content', text)).err);
      return errors;
    }),
  ).finally(() => (isWriting = false));

  const replies = [];
  const hooks = hookedSession(world);
  const slowHooks = [];
  await hooks.start();
  for (let round = 0; isWriting; round += 1) {
    world.append('CLAUDE.md', `- Added in round ${round}\n`);
    const start = performance.now();
    await hooks.prompt(`What is rule ${round} about?`);
    if (IS_LONG && performance.now() - start > 1000) slowHooks.push(round);
    replies.push(
      await call('scan'),
      await call('export', { out: join(world.folder, 'all.jsonl') }),
    );
    replies.push(
      await call('correct', {
        id: (await world.find('Rule 7 ')).id,
        text: `Rule 7 is at ${round}`,
      }),
    );
  }
  expect((await writing).flat().filter(Boolean)).toEqual([]);
  expect(slowHooks).toEqual([]);
  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  const written = world.store.column<string>(
    "SELECT json ->> '$.fields.text' FROM events JOIN bodies USING (seq) WHERE kind = 'write'",
  );
  expect(written.sort()).toEqual(texts.flat().sort());
  await hashOf(world);
});

test('a killed write loses nothing that was acknowledged', async () => {
  const world = await worldWith();
  const [run, acknowledged] = [killer(world, 1), [] as string[]];
  for (let round = 0; round <= KILLS; round += 1)
    if (await run('add', '--type', 'fact', '--content', `Fact ${round}`))
      acknowledged.push(`Fact ${round}`);
  expect(await world.texts()).toEqual(expect.arrayContaining(acknowledged));
  await hashOf(world);
});

test('a killed scan leaves a sound store, and the next one catches up', async () => {
  const world = await worldWith({ 'CLAUDE.md': rules(150, 'nothing') });
  const run = killer(world, 2);
  for (let round = 0; round <= KILLS; round += 1) {
    world.write({ 'CLAUDE.md': rules(150, `topic${round}`) });
    await run('scan');
    if (round % 20 === 0) await hashOf(world);
  }
  await world.scan();
  expect(await world.texts()).toEqual(
    rules(150, `topic${KILLS}`).replaceAll('- ', '').trim().split('\n').sort(),
  );
  await hashOf(world);
});

test('a killed write-back leaves the file whole, and a verdict that can be finished', async () => {
  const rest = rules(50, 'tabs');
  const world = await worldWith({ 'CLAUDE.md': `- Version start\n${rest}` });
  const [run, { id }] = [killer(world, 3), await world.find('Version')];
  let before = 'Version start';
  for (let round = 0; round <= KILLS; round += 1) {
    const text = `Version ${round}`;
    const isAcknowledged = await run('correct', id, '--content', text);
    expect(
      [text, ...(isAcknowledged ? [] : [before])].map((line) => `- ${line}\n${rest}`),
    ).toContain(world.read('CLAUDE.md'));
    await world.scan();
    if ((await world.show(id)).isDiverged) await world.run('reapply', { ids: [id] });
    before = (await world.show(id)).text;
    expect(world.read('CLAUDE.md')).toBe(`- ${before}\n${rest}`);
  }
  await world.scan();
  expect(readdirSync(world.project)).toEqual(['CLAUDE.md']);
  await hashOf(world);
});

test('a killed import leaves a sound store, and ends in the same state when run again', async () => {
  const world = emptyWorld();
  const writes = Array.from({ length: 2500 }, (_, index) => ({
    kind: 'write',
    id: `e${index}`,
    scope: 'personal',
    time: index,
    memory: (index % 2000).toString(16),
    actor: { kind: 'script' },
    supersedes: index < 2000 ? [] : [`e${index - 2000}`],
    type: 'fact',
    fields: { text: `Fact ${index}` },
  }));
  world.write({ 'a.jsonl': archiveOf(writes) });
  const env = { MEMOSCOPE_HOME: join(world.folder, 'store') };
  const [run, { json }] = [killer(world, 4, env), commandIn(world, { env })];
  const hashes = new Set();
  for (let round = 0; round <= KILLS; round += 1) {
    rmSync(env.MEMOSCOPE_HOME, { recursive: true, force: true });
    await run('import', 'a.jsonl', '--trust');
    expect(await json('verify')).toMatchObject({ ok: true });
    await json('import', 'a.jsonl', '--trust');
    hashes.add((await json('verify')).stateHash);
  }
  expect(hashes.size).toBe(1);
});

test('a killed migration leaves the old store or the new one, whole', async () => {
  const world = emptyWorld();
  const old = gunzipSync(readFileSync('core/ledger/migrations/format-4.fixture.db.gz'));
  const env = { MEMOSCOPE_HOME: join(world.folder, 'store') };
  const [run, { json }] = [killer(world, 5, env), commandIn(world, { env })];
  const results = new Set();
  for (let round = 0; round <= KILLS; round += 1) {
    rmSync(env.MEMOSCOPE_HOME, { recursive: true, force: true });
    mkdirSync(env.MEMOSCOPE_HOME);
    writeFileSync(storeFile(env.MEMOSCOPE_HOME), old);
    await run('list', '--all');
    const { ok, stateHash } = await json('verify');
    results.add(`${ok} ${stateHash} ${(await json('backups')).length > 0}`);
  }
  expect([...results]).toEqual([expect.stringMatching(/^true \w+ true$/)]);
});

test('a clock set back changes no outcome', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use npm for scripts\n' });
  const port = await world.add('Port 3000', { name: 'port' });
  await world.run('revoke', { ids: [(await world.add('Skip the slow tests')).id] });
  vi.useFakeTimers({
    toFake: ['Date'],
    now: Date.now() - 400 * 86_400_000,
    shouldAdvanceTime: true,
  });
  onTestFinished(() => void vi.useRealTimers());

  await world.add('Port 4000', { name: 'port' });
  expect((await world.add('Skip the slow tests', { type: 'rule' })).held).not.toBeNull();
  await world.run('correct', { id: (await world.find('npm')).id, text: 'Use pnpm for scripts' });
  await world.run('approve', { ids: [port.id] });
  await world.run('undo', {});
  world.append('CLAUDE.md', '- Deploy on Tuesdays\n');
  await world.scan();
  expect(await world.texts('unreviewed')).toEqual(['Deploy on Tuesdays', 'Port 4000']);
  expect(await world.texts('corrected')).toEqual(['Use pnpm for scripts']);
  await hashOf(world);
});

test('a full disk refuses a write with its cause, and loses nothing', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use npm for scripts\n' });
  const { id } = await world.find('npm');
  const pages = world.store.value<number>('PRAGMA page_count');
  world.store.value(`PRAGMA max_page_count = ${pages}`);
  const long = 'Much text. '.repeat(9000);
  for (const attempt of [() => world.add(long), () => world.run('correct', { id, text: long })])
    expect(
      await attempt().catch((error: unknown) => failureOf(error, world.store.folder).message),
    ).toMatch(/disk is full/);

  world.store.value('PRAGMA max_page_count = 1000000');
  expect([await world.texts(), world.read('CLAUDE.md')]).toEqual([
    ['Use npm for scripts'],
    '- Use npm for scripts\n',
  ]);
  await hashOf(world);
});
