import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claudeSession } from '../core/testing/transcripts.ts';
import { emptyWorld, worldWith } from '../core/testing/world.ts';
import { parseMoment } from './moment.ts';
import { commandIn } from './testing/command.ts';

test('a person finds a wrong rule, fixes it, and takes that back', async () => {
  const world = emptyWorld();
  const { run, json } = commandIn(world);
  world.write({ 'CLAUDE.md': '# Rules\n\n- Use npm.\n' });
  expect((await run('scan', '.')).out).toBe('Read 1 entry in 1 file of 1 project.\n');
  const [memory] = await json('search', 'npm');
  expect(memory).toMatchObject({
    type: 'rule',
    text: 'Use npm.',
    fields: {},
    status: 'unreviewed',
    file: { path: 'CLAUDE.md', line: 3 },
  });

  const id = memory.id.slice(0, 6);
  expect((await run('correct', id, '--content', '--frozen-lockfile, with pnpm.')).out).toBe(
    'Corrected 1 memory.\nWrote CLAUDE.md. Claude Code and OpenCode will get this on the next load.\n' +
      '    - - Use npm.\n    + - --frozen-lockfile, with pnpm.\n',
  );
  expect((await run('show', id)).out).toMatch(/You corrected it\n {4}- Use npm\.\n {4}\+ --frozen/);
  expect(await json('why', id)).toMatchObject({
    chain: [{ kind: 'file' }, { kind: 'verdict', actor: 'You' }],
    deliveries: [],
  });
  await run('undo');
  expect(world.read('CLAUDE.md')).toBe('# Rules\n\n- Use npm.\n');
  expect(await json('rebuild')).toEqual(await json('verify'));
});

test('an inbox row is approved by its id', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  const { run, json } = commandIn(world);
  world.append('CLAUDE.md', '- Two\n- Three\n');
  await run('scan');
  const [row] = await json('inbox');
  expect(row).toMatchObject({ reason: 'file-edit', text: 'Two\nThree' });
  await run('approve', row.id);
  expect([await world.texts('approved'), (await run('inbox')).out]).toEqual([
    ['Three', 'Two'],
    'Nothing needs a decision.\n',
  ]);
});

test("listings cover the current folder's project and personal memories", async () => {
  const world = await worldWith({
    'CLAUDE.md': '- Shop rule\n',
    'src/a.ts': '',
    '../blog/a': '',
    '~/.claude/CLAUDE.md': '- Own rule\n',
  });
  const inBlog = commandIn(world, { cwd: world.path('../blog') });
  await inBlog.run('add', '--type', 'fact', '--content', 'Blog fact');
  const texts = (memories: { text: string }[]) => memories.map(({ text }) => text).sort();
  expect(texts(await commandIn(world, { cwd: world.path('src') }).json('list'))).toEqual([
    'Own rule',
    'Shop rule',
  ]);
  expect(texts(await inBlog.json('list'))).toEqual(['Blog fact', 'Own rule']);
  expect(texts(await inBlog.json('list', '--project', world.project))).toEqual([
    'Own rule',
    'Shop rule',
  ]);
  expect(await inBlog.json('list', '--all')).toHaveLength(3);
});

test.each([
  [{ CLAUDECODE: '1' }, 'Claude Code'],
  [{ CODEX_THREAD_ID: 'x' }, 'Codex'],
  [{ OPENCODE: '1' }, 'OpenCode'],
  [{ CURSOR_AGENT: '1' }, 'Cursor'],
])("in an agent's shell (%o) a write is attributed and a verdict refused", async (env, name) => {
  const { run, json } = commandIn(emptyWorld(), { env });
  const memory = await json('add', '--type', 'task', '--content', 'Ship', '--field', 'status=open');
  expect(memory).toMatchObject({
    status: 'unreviewed',
    author: { kind: 'agent', name },
    fields: { status: 'open' },
    file: null,
  });
  expect(await run('approve', memory.id)).toMatchObject({
    code: 1,
    err: expect.stringContaining('Only a person'),
  });
});

test.each([
  ['frobnicate', 2, 'no command "frobnicate"'],
  ['add --type fact', 2, '--content is missing'],
  ['add --type fact --content a --field b', 2, 'NAME=VALUE'],
  ['list --limit many', 2, 'whole number'],
  ['list --colour', 2, '--colour'],
  ['list --status wrong', 2, 'status: Invalid option'],
  ['list --as-of 01/02/2027', 2, 'neither a snapshot nor a time'],
  ['settings --budget 50', 2, 'at least 100'],
  ['show', 2, 'ID is missing'],
  ['show ffff', 1, 'No memory has the id'],
  ['scan nowhere', 1, 'no folder'],
  ['undo', 1, 'nothing to undo'],
])('"%s" exits %i and names the cause', async (line, code, cause) => {
  expect(await commandIn(emptyWorld()).run(...line.split(' '))).toEqual({
    code,
    out: '',
    err: expect.stringContaining(cause),
  });
});

test('terminal escapes in a memory stay text, and JSON keeps them', async () => {
  const { run, json } = commandIn(emptyWorld());
  const text = 'a\u001b[2Jb\u009bc\u202ed';
  await run('add', '--type', 'fact', '--content', text);
  expect((await run('list')).out).toContain(String.raw`a\u001b[2Jb\u009bc\u202ed`);
  expect(await json('list')).toMatchObject([{ text }]);
});

test.skipIf(process.platform === 'win32')(
  "a line end in a file's name forges no row, and one in a text is kept",
  async () => {
    const { run, json } = commandIn(
      await worldWith({ '.claude/rules/a\nb.md': '- Use pnpm\n  everywhere\n' }),
    );
    expect((await run('list')).out.trim().split('\n')).toEqual([
      expect.stringContaining(String.raw`a\u000ab.md`),
    ]);
    const [{ id }] = await json('list');
    expect((await run('show', id)).out).toContain('\nUse pnpm\neverywhere\n');
  },
);

test('piped content is read by its byte order mark, or refused', async () => {
  const { pipe, json } = commandIn(emptyWorld());
  const add = (bytes: Buffer) => pipe(bytes, 'add', '--type', 'fact', '--content', '-');
  expect(add(Buffer.from('\ufeff先问候 café\r\n', 'utf16le')).code).toBe(0);
  expect(add(Buffer.from('café au lait', 'latin1'))).toMatchObject({
    code: 2,
    err: expect.stringContaining('not valid UTF-8'),
  });
  expect(await json('list')).toMatchObject([{ text: '先问候 café' }]);
});

test('a type that is defined again says what it had', async () => {
  const { run } = commandIn(emptyWorld());
  expect((await run('types', 'incident', '--field', 'cause=text')).err).toBe('');
  expect((await run('types', 'incident', '--field', 'hours=number')).err).toContain('cause=text');
});

test('processes that start at once on a new store lose no write', async () => {
  const world = emptyWorld();
  const { run, json } = commandIn(world, { env: { MEMOSCOPE_HOME: world.path('../fresh') } });
  const results = await Promise.all(
    Array.from({ length: 10 }, (_, index) =>
      run('add', '--type', 'fact', '--content', `Fact ${index}`),
    ),
  );
  expect(results.map(({ err }) => err).join('')).toBe('');
  expect([(await json('list')).length, (await json('verify')).ok]).toEqual([10, true]);
});

test('a damaged store fails every verb with a way forward', async () => {
  const world = emptyWorld();
  writeFileSync(world.path('memoscope.db'), 'not a database, but long enough to have a header');
  const { json } = commandIn(world, { env: { MEMOSCOPE_HOME: world.project } });
  expect(await json('list')).toMatchObject({
    error: { code: 'store-damaged', message: expect.stringContaining('To start afresh') },
  });
});

test('a moment is a day, a time or an age', () => {
  expect(parseMoment('2027-01-02T03:04:05+01:00')).toBe('2027-01-02T02:04:05.000Z');
  expect(parseMoment('2027-01-02')).toBe(new Date(2027, 0, 2, 23, 59, 59, 999).toISOString());
  expect(parseMoment('2 hours ago', 7_200_000)).toBe('1970-01-01T00:00:00.000Z');
  for (const typed of ['2027-02-30', '3 months ago'])
    expect(() => parseMoment(typed)).toThrow('not a moment');
});

test('check needs no set-up and fails on an error, which the inbox has until it is corrected', async () => {
  const world = emptyWorld();
  world.write({ 'CLAUDE.md': '- Use Node 20.\n- Use Node 22.\n' });
  const { run } = commandIn(world);
  const checked = await run('check', '--json');
  const [finding] = JSON.parse(checked.out);
  expect([checked.code, finding]).toMatchObject([
    1,
    { rule: 'conflict', file: { path: 'CLAUDE.md', line: 2 } },
  ]);
  expect((await run('inbox')).out).toContain('Conflict');
  expect((await run('fix', finding.id, '--dry-run')).out).toContain('Would write CLAUDE.md');
  expect((await run('context', '--harness', 'claude-code')).out).toContain('CLAUDE.md');

  await run('correct', finding.memories[0], '--content', 'Be brief.');
  expect((await run('inbox')).out).not.toContain('Conflict');
  expect((await run('check')).code).toBe(0);
});

test('a held write never gives a revoked text as what stands, and a snapshot dates a listing', async () => {
  const world = await worldWith();
  const { run, json } = commandIn(world);
  const add = ['add', '--type', 'rule', '--content', 'Never push to main.'];
  const { id } = await json(...add);
  await run('add', '--type', 'fact', '--content', 'Logs go to stderr.');
  expect((await run('inbox', '--limit', '1')).err).toContain('1 of 2');
  await run('snapshot', 'before');
  await run('revoke', id);
  expect((await run(...add)).out).toMatch(/^Held.*Do not rely on it\.\n$/);
  expect(await json('list', '--as-of', 'before')).toHaveLength(2);
});

test("a worktree's folder names its project's conversations", async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use tabs.\n' }, { isRepository: true });
  const worktree = join(world.folder, 'feature');
  world.git('worktree', 'add', '--quiet', worktree);
  claudeSession({ home: world.home, cwd: worktree }).say('Never push to main.');

  await commandIn(world).run('conversations', '--leave-out', worktree);
  expect((await world.run('settings', {})).leftOut).toEqual([world.scope()]);
});
