import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  checkEverySplit,
  follow,
  readAll,
  scratchHome,
} from '../../testing/transcripts-reading.ts';
import { claudeSession } from '../../testing/transcripts.ts';
import { claudeCode } from '../claude-code/index.ts';
import { LONGEST_LINE_BYTES } from './line-blocks.ts';

function start() {
  const home = scratchHome();
  const session = claudeSession({ home, cwd: '/shop', startAt: '2026-03-01' });
  return { home, session, next: follow(claudeCode, home) };
}

const lineOf = (content: string) => JSON.stringify({ type: 'user', message: { content } });

test('a half-written line waits, and a whole one without a newline is read once', async () => {
  const { session, next } = start();
  session.say('one').raw(lineOf('two').slice(0, 20));
  expect(await next()).toMatchObject({ lines: ['prompt: one'], unreadable: 0 });
  session.raw(lineOf('two').slice(20));
  expect((await next()).lines).toEqual(['prompt: two']);
  session.raw('\n').say('three');
  expect(await next()).toMatchObject({ lines: ['prompt: three'], unreadable: 0 });
});

test('corrupt and unknown lines are counted against the session', async () => {
  const { session, next } = start();
  session.raw('{"type":"user",\n{"type":"progress","da\nnull\n[]\n{"type":"hologram"}\n');
  const facts = { nativeId: session.id };
  expect(await next()).toMatchObject({ unreadable: 2, unknown: 3, facts, records: [] });
});

test('a byte order mark and CRLF are read', async () => {
  const { session, next } = start();
  session.raw(`\uFEFF${lineOf('一')}\r\n${lineOf('二')}\r\n`);
  expect(await next()).toMatchObject({ lines: ['prompt: 一', 'prompt: 二'], unreadable: 0 });
});

test('a 20 MB line is read, and one over the limit is counted once', async () => {
  const { session, next } = start();
  session.bash('cat dump', 'x'.repeat(20_000_000));
  expect((await next()).lines[1]).toHaveLength(20_000_000 + 'result: '.length);
  truncateSync(session.path, statSync(session.path).size + LONGEST_LINE_BYTES + 1);
  expect((await next()).unreadable).toBe(1);
  session.raw('its end\n').say('after');
  expect(await next()).toMatchObject({ lines: ['prompt: after'], unreadable: 0 });
});

test('a rewritten or emptied file is read anew', async () => {
  const { session, next } = start();
  session.say('cents');
  await next();
  writeFileSync(session.path, readFileSync(session.path, 'utf8').replace('cents', 'euros'));
  expect(await next()).toMatchObject({ isRestart: true, lines: ['prompt: euros'] });
  writeFileSync(session.path, '');
  expect(await next()).toMatchObject({ isRestart: true, lines: [] });
  expect((await next()).isRestart).toBe(false);
});

test('the folder is found far into a file', async () => {
  const { home, session } = start();
  session.raw(`${lineOf('x'.repeat(3_000_000))}\n`).say('hello');
  expect(await (await readAll(claudeCode, home)).transcript.folder()).toBe('/shop');
});

test('reading in pieces gives what one reading does', async () => {
  const { home, session } = start();
  session.raw('\uFEFF').loads({ '/shop/CLAUDE.md': '- 金额用分' }).say('退款要人工审核 🙂');
  session
    .raw('not json\r\n')
    .line({ type: 'progress' })
    .raw(`${lineOf('no id, no time')}\r\n`);
  session.tool('AskUserQuestion', {}, 'User has answered your questions: "Which?"="That".');
  session.queue('and this').reply('Done.').compact('Refunds.', { keep: 1 }).line({ type: 'new' });
  await expect(checkEverySplit(claudeCode, home, session.path)).resolves.toBeUndefined();
});
