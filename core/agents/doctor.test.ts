/** These run the built command, since the launcher starts nothing else. */
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import type { Check } from '../../shared/agent-views.ts';
import { emptyWorld, type World } from '../testing/world.ts';

function run(world: World, args: string[], { root = resolve('.'), env = {} } = {}) {
  return spawnSync(process.execPath, [join(root, 'dist/cli/memoscope.cjs'), ...args], {
    cwd: world.project,
    env: { ...world.env, ...env },
    encoding: 'utf8',
  });
}

function problemsOf(world: World, harness: string) {
  const { status, stdout } = run(world, ['doctor', harness, '--json']);
  const problems = (JSON.parse(stdout) as Check[]).filter(({ result }) => result !== 'ok');
  expect(status).toBe(problems.some(({ result }) => result === 'error') ? 1 : 0);
  return problems.map(({ result, message }) => `${result}: ${message}`);
}

const saying = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test('connect prints the diff, and doctor then finds nothing wrong', () => {
  const world = emptyWorld();
  expect(run(world, ['connect', 'vim']).status).toBe(2);
  expect(run(world, ['connect', 'cursor'], { env: { CLAUDECODE: '1' } }).status).toBe(1);
  expect(run(world, ['connect', 'cursor', '--dry-run']).stdout).toMatch(/^\+.*"sessionStart"/m);
  expect(problemsOf(world, 'cursor')).toEqual(['error: Cursor is not connected.']);
  run(world, ['connect', 'cursor']);
  expect(problemsOf(world, 'cursor')).toEqual([]);
});

test('explains settings that are in the way, and recent failures', () => {
  const world = emptyWorld();
  const settings = '{\n// Strict\n"disableAllHooks": true, "permissions": {"deny": ["mcp__*"]}}';
  world.write({ '~/.claude/settings.json': settings });
  expect(run(world, ['connect', 'claude-code']).stdout).toContain('disableAllHooks');
  run(world, ['hook', 'claude-code']);
  expect(problemsOf(world, 'claude-code')).toEqual(
    saying(/not plain JSON/, /disableAllHooks/, /denied by "mcp__\*"/, /^warning.*no input/),
  );
});

test('explains untrusted and modified Codex hooks', () => {
  const world = emptyWorld();
  run(world, ['connect', 'codex']);
  const key = `${world.path('~/.codex/hooks.json')}:stop:0:0`;
  world.append('~/.codex/config.toml', `[hooks.state."${key}"]\ntrusted_hash = "sha256:0"\n`);
  expect(problemsOf(world, 'codex')).toEqual(
    saying(/SessionStart, .* are untrusted/, /for Stop were modified/),
  );
});

test('explains another store', () => {
  const world = emptyWorld();
  run(world, ['connect', 'opencode'], { env: { MEMOSCOPE_HOME: world.path('other') } });
  expect(problemsOf(world, 'opencode').slice(-2)).toEqual(
    saying(/another store, .*other/, /another store, .*other/),
  );
});

test('a moved program harms no agent, is explained, and needs no change to settings', () => {
  const world = emptyWorld();
  const root = join(world.folder, 'old "copy"');
  cpSync('dist', join(root, 'dist'), { recursive: true });
  run(world, ['connect', 'cursor'], { root });
  expect(problemsOf(world, 'cursor')).toEqual([]);
  rmSync(root, { recursive: true });

  const [{ command }] = JSON.parse(world.read('~/.cursor/hooks.json')).hooks.stop;
  const hook = spawnSync(command, { shell: true, env: { HOME: world.home }, encoding: 'utf8' });
  expect(hook).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(problemsOf(world, 'cursor')[0]).toContain('has moved');

  expect(run(world, ['connect', 'cursor']).stdout).toBe('cursor is already connected.\n');
  expect(problemsOf(world, 'cursor')).toEqual([]);
});
