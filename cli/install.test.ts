/** What a person meets when Node is too old, or the window cannot start. */
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyWorld, type World } from '../core/testing/world.ts';
import { scripts } from '../package.json';
import { COMMAND, commandIn } from './testing/command.ts';

const SENTENCE = 'Memoscope needs Node 26 or newer, and this is 22.1.0.';
const IS_WINDOWS = process.platform === 'win32';

function program(world: World, name: string, line: string): string {
  world.write({ [name]: `#!/bin/sh\n${line}\n` });
  chmodSync(world.path(name), 0o755);
  return world.path(name);
}

/** This Node, under an old version number and without TypeScript. */
function oldNode(world: World): string {
  world.write({
    '~/old.cjs': "Object.defineProperty(process.versions, 'node', { value: '22.1.0' });",
  });
  const options = `--no-strip-types --require "${world.path('~/old.cjs')}"`;
  return program(world, '~/old/node', `exec "${process.execPath}" ${options} "$@"`);
}

test.skipIf(IS_WINDOWS)('an old Node gets one sentence, and only a hook then succeeds', () => {
  const world = emptyWorld();
  const node = oldNode(world);
  const options = { env: { ...world.env, PATH: world.path('~/old') }, encoding: 'utf8' } as const;
  const said = { stdout: '', stderr: `${SENTENCE}\n` };
  for (const script of [scripts.prestart, scripts.prepare])
    expect(spawnSync(script, { ...options, shell: true })).toMatchObject({ status: 1, ...said });
  expect(spawnSync(node, [COMMAND, 'list'], options)).toMatchObject({ status: 1, ...said });
  expect(spawnSync(node, [COMMAND, 'hook', 'codex'], options)).toMatchObject({
    status: 0,
    ...said,
  });
});

test.skipIf(IS_WINDOWS)(
  'doctor explains a launcher that names an old Node, and one command mends it',
  async () => {
    const world = emptyWorld();
    const { run, json } = commandIn(world);
    await run('connect', 'cursor');
    const [launcher, node] = ['~/.memoscope/bin/memoscope', oldNode(world)];
    world.write({ [launcher]: world.read(launcher).replaceAll(process.execPath, node) });
    expect(await json('doctor', 'cursor')).toContainEqual({
      harness: null,
      name: 'Program',
      result: 'error',
      message: `Agents run Memoscope on ${node}, which fails: ${SENTENCE}`,
      fix: expect.stringContaining('memoscope scan'),
    });
    await run('scan');
    expect((await run('doctor', 'cursor')).code).toBe(0);
  },
);

test.skipIf(IS_WINDOWS)(
  'a window that dies of a signal is a failure, with a way forward',
  async () => {
    const world = emptyWorld();
    for (const name of ['electron', 'Electron.app/Contents/MacOS/Electron'])
      program(world, `~/broken/${name}`, 'ulimit -c 0; kill -TRAP $$');
    const env = { DISPLAY: 'unused', ELECTRON_OVERRIDE_DIST_PATH: world.path('~/broken') };
    const { code, out } = await commandIn(world, { env }).run('open');
    expect([code, out]).toEqual([1, expect.stringContaining('memoscope serve')]);
  },
);
