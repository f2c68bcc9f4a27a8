import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { follow, listingOf, scratchHome } from '../../testing/transcripts-reading.ts';
import { openCode } from './index.ts';

type Fields = Record<string, unknown>;

const USER = { role: 'user', summary: { diffs: [] } };
const RUNNING = { role: 'assistant', time: {} };
const FINISHED = { role: 'assistant', time: { completed: 1 }, finish: 'stop' };
const text = (words: string, rest?: Fields) => ({ type: 'text', text: words, ...rest });
const tool = (name: string, input: Fields, metadata?: Fields) => ({
  type: 'tool',
  tool: name,
  callID: name,
  state: { status: 'completed', input, output: 'ok', metadata },
});

function start() {
  const home = scratchHome();
  const folder = join(home, '.local', 'share', 'opencode');
  mkdirSync(folder, { recursive: true });
  const database = new Database(join(folder, 'opencode.db'));
  onTestFinished(() => void database.close());
  database.exec(`
    PRAGMA journal_mode = WAL;
    CREATE TABLE session (id, parent_id, directory, title, time_updated, tokens_input);
    CREATE TABLE message (id, session_id, time_created, time_updated, data);
    CREATE TABLE part (id INTEGER PRIMARY KEY, message_id, data);
    INSERT INTO session VALUES ('s', NULL, '/shop', 'Fees', 1, 0)`);
  let count = 0;
  function add(info: Fields, parts: Fields[], updatedAt = Date.now() - 60_000) {
    const id = `m${(count += 1)}`;
    database
      .prepare("INSERT INTO message VALUES (?, 's', ?, ?, ?)")
      .run(id, count, updatedAt, JSON.stringify(info));
    for (const part of parts)
      database.prepare('INSERT INTO part VALUES (NULL, ?, ?)').run(id, JSON.stringify(part));
    return id;
  }
  return { home, database, add, next: follow(openCode, home) };
}

test('a session', async () => {
  const { add, next } = start();
  add(USER, [text('"Say \\"cents\\" here"'), text('Go on.', { synthetic: true })]);
  add({ ...FINISHED, tokens: { input: 5, cache: { read: 10 } } }, [
    { type: 'reasoning' },
    tool('edit', { filePath: '/a', oldString: 'b', newString: 'c' }),
    tool('notes_add_one', { text: 'x' }),
    tool('question', { questions: [{ question: 'Store?' }] }, { answers: [['Postgres']] }),
    tool('task', {}, { sessionId: 'child' }),
  ]);
  const { records, facts, transcript } = await next();
  expect([facts, await transcript.folder()]).toEqual([{ nativeId: 's', title: 'Fees' }, '/shop']);
  expect(records).toMatchObject([
    { id: 'm1', kind: 'prompt', text: 'Say "cents" here' },
    { id: 'm1#1', kind: 'notice' },
    { action: 'edit', added: 'c', removed: 'b', tokens: 15 },
    { kind: 'result' },
    { action: 'mcp', tool: 'mcp__notes__add_one' },
    { kind: 'result' },
    { kind: 'call' },
    { kind: 'result' },
    { form: 'answer', question: 'Store?', text: 'Postgres' },
    { action: 'agent' },
    { subagent: 'child' },
  ]);
});

test('an unfinished message waits, until a later reply shows that it was abandoned', async () => {
  const { add, next } = start();
  add(RUNNING, [text('Half')]);
  add(USER, [text('queued')]);
  expect((await next()).lines).toEqual([]);
  add(FINISHED, [text('Whole.')]);
  expect((await next()).lines).toEqual(['reply: Half', 'prompt: queued', 'reply: Whole.']);
  expect((await next()).lines).toEqual([]);
});

test('a message that is restored before its parts waits for them', async () => {
  const { add, database, next } = start();
  const id = add(USER, []);
  expect((await next()).records).toEqual([]);
  database.prepare('INSERT INTO part VALUES (NULL, ?, ?)').run(id, JSON.stringify(text('Hello')));
  expect((await next()).records).toMatchObject([{ kind: 'prompt', text: 'Hello' }]);
});

test('a compaction waits for its tail, and a failed one does not count', async () => {
  const { database, add, next } = start();
  const summary = { ...FINISHED, summary: true };
  add({ ...summary, parentID: add(USER, [{ type: 'compaction' }]), error: {} }, [text('Cut')]);
  const parentID = add(USER, [{ type: 'compaction', auto: true }]);
  add({ ...summary, parentID }, [text('Fees.')], Date.now() + 60_000);
  expect((await next()).lines).toEqual([]);
  database.exec("UPDATE part SET data = json_set(data, '$.tail_start_id', 'm0')");
  expect((await next()).records).toMatchObject([
    { kind: 'compaction', trigger: 'auto', carriedFrom: 'm0' },
    { kind: 'summary', text: 'Fees.' },
  ]);
});

test('a long session is read whole, and again after an undo', async () => {
  const { database, add, next } = start();
  database.transaction(() => Array.from({ length: 450 }, () => add(USER, [text('a')])))();
  expect((await next()).records).toHaveLength(450);
  database.exec('DELETE FROM message WHERE time_created > 1');
  expect(await next()).toMatchObject({ isRestart: true, lines: ['prompt: a'] });
});

test('what is not understood is reported', async () => {
  const { home, database, add, next } = start();
  database.exec('UPDATE session SET tokens_input = 100');
  expect((await next()).unknown).toBe(1);
  add(FINISHED, [{ type: 'hologram' }]);
  database.exec("INSERT INTO part VALUES (NULL, 'm1', '{')");
  expect(await next()).toMatchObject({ unknown: 1, unreadable: 1 });
  database.exec('DROP TABLE part');
  const { problems } = await listingOf(openCode, home);
  expect(problems[0]?.cause).toContain('no such table: part');
});
