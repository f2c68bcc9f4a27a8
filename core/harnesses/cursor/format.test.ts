import { mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, test } from 'vitest';
import {
  appendOddShapes,
  isWellFormed,
  readAll,
  scratchHome,
} from '../../testing/transcripts-reading.ts';
import { appendTo } from '../../testing/transcripts.ts';
import { cursor } from './index.ts';

const LINES = [
  {
    role: 'user',
    message: {
      content:
        '<timestamp>Monday, Jan 5, 2026, 3:04 PM (UTC+8)</timestamp>\n<user_query>\nUse cents.\n</user_query>',
    },
  },
  {
    role: 'assistant',
    message: {
      content: [
        { type: 'text', text: 'Will do.' },
        {
          type: 'tool_use',
          name: 'StrReplace',
          input: { path: '/a', old_string: 'b', new_string: 'c' },
        },
      ],
    },
  },
  { type: 'turn_ended', status: 'success' },
];

function start(...names: string[]) {
  const home = scratchHome();
  const project = join(home, 'my.shop');
  mkdirSync(project);
  const slug = project.slice(parse(project).root.length).replace(/[^A-Za-z0-9]/g, '-');
  const path = join(home, '.cursor', 'projects', slug, 'agent-transcripts', ...names);
  appendTo(path, LINES.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return { project, path, read: () => readAll(cursor, home) };
}

test('a conversation, in the folder that its slug stands for', async () => {
  const { project, read } = start('c1', 'c1.jsonl');
  const { transcript, ...reading } = await read();
  expect(await transcript.folder()).toBe(project);
  expect(reading).toMatchObject({
    unknown: 0,
    facts: { nativeId: 'c1' },
    records: [
      { kind: 'prompt', text: 'Use cents.', time: Date.parse('2026-01-05T07:04Z') },
      { kind: 'reply', text: 'Will do.' },
      { action: 'edit', text: '/a', added: 'c', removed: 'b' },
    ],
  });
});

test('a subagent', async () => {
  const { facts, lines } = await start('c1', 'subagents', 's1.jsonl').read();
  expect([facts, lines[0]]).toEqual([{ nativeId: 's1', parent: 'c1' }, 'task: Use cents.']);
});

test('no shape of line makes the reader fail', async () => {
  const { path, read } = start('c1.jsonl');
  appendOddShapes(path);
  expect((await read()).records.filter((record) => !isWellFormed(record))).toEqual([]);
});
