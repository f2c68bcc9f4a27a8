import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zstdCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { codexMessage, codexSession } from '../../testing/transcripts-codex.ts';
import {
  appendOddShapes,
  checkEverySplit,
  follow,
  isWellFormed,
  listingOf,
  readAll,
  scratchHome,
} from '../../testing/transcripts-reading.ts';
import { codex } from './index.ts';

const PATCH =
  '*** Begin Patch\n*** Update File: a.md\n@@\n same\n--- old\n+- new\n*** Add File: b.md\n+hello\n*** End Patch';

function start(meta?: Record<string, unknown>) {
  const home = scratchHome();
  return {
    home,
    session: codexSession({ home, cwd: '/shop', meta }),
    read: () => readAll(codex, home),
  };
}

function startBusy() {
  const started = start();
  const questions = [{ id: 'store', question: 'Which store?' }];
  const output = JSON.stringify({
    answers: { store: { answers: ['Postgres', 'user_note: v16'] } },
  });
  started.session
    .loads('- Cents.')
    .say('退款要审核')
    .item({
      type: 'function_call',
      name: 'request_user_input',
      call_id: 'call_1',
      arguments: JSON.stringify({ questions }),
    })
    .item({ type: 'function_call_output', call_id: 'call_1', output })
    .event({ type: 'token_count', info: { last_token_usage: { input_tokens: 900 } } })
    .patch(PATCH)
    .bash('ls', 'a.md')
    .reply('Done.')
    .compact('Refunds.')
    .event({ type: 'thread_rolled_back', num_turns: 2 });
  return started;
}

test('a session, with each thing once', async () => {
  const { session, read } = startBusy();
  const { records, facts, unknown } = await read();
  expect({ facts, unknown }).toEqual({ facts: { nativeId: session.id }, unknown: 0 });
  expect(records).toMatchObject([
    { kind: 'load', path: join('/shop', 'AGENTS.md'), text: '- Cents.' },
    { kind: 'prompt', text: '退款要审核' },
    { kind: 'call' },
    { kind: 'result' },
    { form: 'answer', question: 'Which store?', text: 'Postgres' },
    { form: 'answer', text: 'v16' },
    { text: join('/shop', 'a.md'), added: '- new', removed: '-- old', tokens: 900 },
    { text: join('/shop', 'b.md'), added: 'hello' },
    { kind: 'result' },
    { action: 'shell', text: 'ls' },
    { kind: 'result', text: 'a.md' },
    { kind: 'reply', text: 'Done.' },
    { kind: 'compaction', tokensBefore: 900, carried: [records[1]!.id] },
    { kind: 'summary', text: 'Refunds.' },
    { kind: 'withdrawal', turns: 2 },
  ]);
});

test("a script's calls are taken from its events", async () => {
  const { session, read } = start();
  const item = {
    type: 'CommandExecution',
    id: 'exec-1',
    command: ['/bin/bash', '-lc', 'ls'],
    aggregated_output: 'a',
  };
  session
    .item({ type: 'custom_tool_call', name: 'exec', call_id: 'call_1', input: 'await tools.run()' })
    .event({ type: 'item_completed', item })
    .item({ type: 'custom_tool_call_output', call_id: 'call_1', output: 'a' });
  expect((await read()).lines).toEqual(['call/shell: ls', 'result: a']);
});

test.each([
  ['<environment_context><cwd>/shop</cwd></environment_context>', []],
  ['<turn_aborted>Stopped.</turn_aborted>', ['notice: Stopped.']],
  ['# Context from my IDE setup:\na.ts\n## My request for Codex:\nFix it.', ['prompt: Fix it.']],
  ['<memoscope>Use cents.</memoscope>', ['load: Use cents.']],
  ['<table>mine</table>', ['prompt: <table>mine</table>']],
])('an unlabelled message: %j', async (text, lines) => {
  const { session, read } = start();
  session.item(codexMessage('user', text));
  expect((await read()).lines).toEqual(lines);
});

describe('compactions', () => {
  test('an encrypted one keeps the prompts', async () => {
    const { session, read } = start();
    session.say('Use cents.').compact();
    const [prompt, compaction] = (await read()).records;
    expect(compaction).toMatchObject({ summary: 'encrypted', carried: [prompt!.id] });
  });

  test('truncated and unnamed messages are carried by their text', async () => {
    const { session, read } = start();
    const replacement_history = [
      codexMessage('user', 'a…9 tokens truncated…z', 'user.text'),
      codexMessage('user', 'old'),
      codexMessage('developer', 'Restored.', 'hooks.additional_context'),
    ];
    session.line('compacted', { message: '', replacement_history });
    expect((await read()).records).toMatchObject([
      { summary: 'none', carried: [], carriedTexts: ['a…9 tokens truncated…z', 'old'] },
      { kind: 'load', text: 'Restored.' },
    ]);
  });

  test('an old one lists nothing', async () => {
    const { session, read } = start();
    session.line('compacted', { message: 'Fees.', replacement_history: null });
    expect((await read()).records).toMatchObject([{ keepsPrompts: true }, { text: 'Fees.' }]);
  });
});

test('subagents and forks', async () => {
  const child = start({ parent_thread_id: 'p' });
  child.session.say('Audit.');
  expect(await child.read()).toMatchObject({ facts: { parent: 'p' }, lines: ['task: Audit.'] });
  const fork = start({ forked_from_id: 'p', history_base: {} });
  expect((await fork.read()).facts?.forkOf).toBe('p');
});

test('a compressed rollout reads as the plain one, which is preferred', async () => {
  const { home, session, read } = startBusy();
  session.bash('cat dump', 'x'.repeat(5_000_000)).say('after');
  const plain = await read();
  writeFileSync(`${session.path}.zst`, zstdCompressSync(readFileSync(session.path)));
  const { transcripts, folders } = await listingOf(codex, home);
  expect(transcripts.map(({ key }) => key)).toEqual([session.path]);
  expect(folders).toContain(dirname(session.path));

  rmSync(session.path);
  const next = follow(codex, home);
  const compressed = await next();
  expect(compressed.records).toEqual(plain.records);
  expect(await compressed.transcript.folder()).toBe('/shop');
  expect((await next()).records).toEqual([]);
  writeFileSync(`${session.path}.zst`, 'not compressed');
  await expect(next()).rejects.toThrow();
});

test('reading in pieces gives what one reading does', async () => {
  const { home, session } = startBusy();
  await expect(checkEverySplit(codex, home, session.path)).resolves.toBeUndefined();
});

test('no shape of line makes the reader fail', async () => {
  const { session, read } = startBusy();
  appendOddShapes(session.path);
  expect((await read()).records.filter((record) => !isWellFormed(record))).toEqual([]);
});
