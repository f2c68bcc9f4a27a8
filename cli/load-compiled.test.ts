/** Through the built command, since bytecode is only proven by another process that runs it. */
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyWorld } from '../core/testing/world.ts';
import { DAY_MS } from '../shared/time.ts';
import { COMMAND, commandIn } from './testing/command.ts';

function setUp() {
  const world = emptyWorld();
  const folder = world.path('~/.memoscope/code-cache');
  const { run } = commandIn(world);
  const files = () => fs.readdirSync(folder).map((name) => join(folder, name));
  return {
    world,
    folder,
    files,
    /** A file that is saved again is another file. */
    identities: () => files().map((path) => [path, fs.statSync(path).ino]),
    list: async () => expect(await run('list', '--json')).toMatchObject({ code: 0, err: '' }),
  };
}

test('the next run accepts what the first one saved', async () => {
  const { list, identities } = setUp();
  await list();
  const saved = identities();
  expect(saved).not.toEqual([]);
  await list();
  expect(identities()).toEqual(saved);
});

test.for<[string, (bytes: Buffer) => Buffer]>([
  ['empty', () => Buffer.alloc(0)],
  ['cut in half', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['a byte short', (bytes) => bytes.subarray(0, -1)],
  ['all zeros', (bytes) => Buffer.alloc(bytes.length)],
  ['overwritten behind its header', (bytes) => Buffer.from(bytes).fill(0xff, 100, 300)],
])('a cache that is %s is replaced', async ([, damage]) => {
  const { list, files } = setUp();
  await list();
  const damaged = files().map((path) => [path, damage(fs.readFileSync(path))] as const);
  for (const [path, bytes] of damaged) fs.writeFileSync(path, bytes);
  await list();
  expect(damaged.filter(([path, bytes]) => fs.readFileSync(path).equals(bytes))).toEqual([]);
});

test('works where no cache can be kept', async () => {
  const { list, folder } = setUp();
  fs.writeFileSync(folder, 'in the way');
  await list();
  expect(fs.readFileSync(folder, 'utf8')).toBe('in the way');
});

test.skipIf(process.platform === 'win32')('a write that runs out of room leaves nothing', () => {
  const { world, files } = setUp();
  const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, COMMAND, '--version'];
  expect(spawnSync('sh', limited, { env: world.env }).status).toBe(0);
  expect(files()).toEqual([]);
});

test('processes that start together leave one good cache', async () => {
  const { list, identities, files } = setUp();
  await Promise.all(Array.from({ length: 4 }, list));
  expect(files().filter((path) => !path.endsWith('.cjs'))).toEqual([]);
  const saved = identities();
  await list();
  expect(identities()).toEqual(saved);
});

test('saving removes what earlier versions left', async () => {
  const { world, list, folder } = setUp();
  const [old, recent] = [join(folder, 'old.cjs'), join(folder, 'recent.cjs')];
  world.write({ [old]: '', [recent]: '' });
  const then = new Date(Date.now() - 31 * DAY_MS);
  fs.utimesSync(old, then, then);
  await list();
  expect([old, recent].map(fs.existsSync)).toEqual([false, true]);
});

test('the program and the store may have spaces and any letters in their paths', () => {
  const { world } = setUp();
  const [copy, store] = [join(world.folder, 'José’s 程序 #1'), join(world.folder, 'my 100% store')];
  fs.cpSync('dist', copy, { recursive: true });
  fs.mkdirSync(store, { mode: 0o700 });
  const env = { ...world.env, MEMOSCOPE_HOME: store };
  const list = () =>
    spawnSync(process.execPath, [join(copy, 'cli', 'memoscope.cjs'), 'list'], {
      env,
      cwd: world.project,
    }).status;
  expect([list(), list()]).toEqual([0, 0]);
  expect(fs.readdirSync(join(store, 'code-cache'))).not.toEqual([]);
});
