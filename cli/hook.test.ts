import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeFile } from '../core/ledger/store-errors.ts';
import { emptyWorld, worldWith, type World } from '../core/testing/world.ts';
import { COMMAND, commandIn } from './testing/command.ts';

const SILENT = { code: 0, out: '', err: '' };
const payload = ({ project }: World, event: string, fields = {}) =>
  JSON.stringify({ session_id: 's1', cwd: project, hook_event_name: event, ...fields });
const failuresIn = (world: World) =>
  world.store.column<string>('SELECT message FROM failures ORDER BY time');

test('bad input exits 0 in silence, and is on record as a failure', async () => {
  const world = await worldWith();
  const { pipe, run } = commandIn(world);
  const inputs = [
    '',
    '{"prompt": "password: hunter2hunter9',
    '[]',
    payload(world, 'Stop', { session_id: 7 }),
    Buffer.alloc(40e6, 'x'),
    payload(world, 'Novel'),
  ];
  for (const input of inputs) expect(pipe(input, 'hook', 'claude-code')).toEqual(SILENT);
  expect(pipe(payload(world, 'Stop'), 'hook', 'nobody')).toEqual(SILENT);

  await run('inbox');
  expect(failuresIn(world)).toEqual([
    'The hook got no input.',
    'The input was not a JSON object.',
    'The payload has no session_id.',
    'The input was over 32 MB, and was not read.',
    'There are no hooks for "nobody".',
  ]);
});

test('a pipe that stays open with half of the input does not keep it waiting', async () => {
  const { env } = await worldWith();
  const child = spawn(process.execPath, [COMMAND, 'hook', 'codex'], { env });
  child.stdin.write('{"a":');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a byte order mark is fine, and --store needs no environment', async () => {
  const world = await worldWith();
  await world.add('Refunds need a second approver.');
  const { pipe } = commandIn(world, { env: { HOME: join(world.folder, 'elsewhere'), PATH: '' } });
  const input = `\ufeff${payload(world, 'UserPromptSubmit', { prompt: 'Change refunds.' })}`;
  expect(JSON.parse(pipe(input, 'hook', 'codex', '--store', world.store.folder).out)).toEqual({
    hookSpecificOutput: {
      hookEventName: 'UserPromptSubmit',
      additionalContext: expect.stringContaining('second approver'),
    },
  });
});

test('a locked store still answers a prompt, and the turn arrives once it is free', async () => {
  const world = await worldWith();
  await world.add('Refunds need a second approver.');
  const { pipe, json } = commandIn(world);
  world.store.write(() => {
    expect(
      pipe(payload(world, 'UserPromptSubmit', { prompt: 'Change refunds.' }), 'hook', 'codex').out,
    ).toContain('approver');
    expect(
      pipe(
        payload(world, 'Stop', { last_assistant_message: 'Refunds are changed.' }),
        'hook',
        'codex',
      ),
    ).toEqual(SILENT);
  });
  expect(await json('search', '--history', 'refunds')).toHaveLength(2);
  expect(failuresIn(world)).toEqual([expect.stringContaining('locked')]);
});

test('with a corrupt store the turn waits in the spool for a new one', async () => {
  const world = emptyWorld();
  const folder = join(world.folder, 'store');
  const { pipe, json } = commandIn(world, { env: { MEMOSCOPE_HOME: folder } });
  expect(pipe(payload(world, 'SessionStart'), 'hook', 'codex')).toEqual(SILENT);
  writeFileSync(storeFile(folder), 'Not a database. '.repeat(100));
  expect(
    pipe(payload(world, 'UserPromptSubmit', { prompt: 'Keep the old invoices.' }), 'hook', 'codex'),
  ).toEqual(SILENT);

  writeFileSync(storeFile(folder), '');
  expect(await json('search', '--history', 'invoices', '--all')).toMatchObject([{ session: 's1' }]);
});
