import Database from 'better-sqlite3';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { encodeFolder } from '../harnesses/claude-code/paths.ts';
import { normaliseOrigin } from '../projects/register.ts';
import { emptyWorld, worldWith, type World } from '../testing/world.ts';

const filesNamed = (names: string[]) =>
  Object.fromEntries(names.map((name) => [name, `- From ${name}\n`]));
const found = async (world: World) =>
  (await world.run('files', {})).map(({ path }) => path.replace(world.home, '~')).sort();

test('every kind of memory file is found, and nothing else', async () => {
  const wanted = [
    'CLAUDE.md',
    'CLAUDE.local.md',
    '.claude/CLAUDE.md',
    'web/app/CLAUDE.md',
    '.claude/rules/a/b.md',
    '.claude/agent-memory/reviewer/MEMORY.md',
    'AGENTS.md',
    'api/AGENTS.override.md',
    'GEMINI.md',
    '.cursor/rules/a.mdc',
    '.cursor/rules/plain.md',
    'web/.cursor/rules/b.mdc',
    '.cursorrules',
    '.github/copilot-instructions.md',
    '.github/instructions/a.instructions.md',
    'memory-bank/progress.md',
    'docs/memory/lessons.md',
    'docs/claude-project-memory.md',
    'handoff.md',
    '~/.claude/CLAUDE.md',
    '~/.claude/rules/a.md',
    '~/.codex/AGENTS.md',
    '~/.codex/memories/MEMORY.md',
    '~/.config/opencode/AGENTS.md',
    '~/.gemini/GEMINI.md',
  ];
  const unwanted = [
    'README.md',
    'docs/guide.md',
    'node_modules/x/CLAUDE.md',
    'web/node_modules/y/AGENTS.md',
    'dist/CLAUDE.md',
    '~/code/CLAUDE.md',
  ];
  const world = await worldWith(
    { ...filesNamed([...wanted, ...unwanted]), '.gitignore': 'dist/\nCLAUDE.local.md\n' },
    { isRepository: true },
  );
  expect(await found(world)).toEqual(wanted.sort());
  expect((await world.find('~/.claude/CLAUDE.md')).scope.id).toBe('personal');
});

describe('a project is found because', () => {
  const database = (path: string, sql: string, value: string) => {
    fs.mkdirSync(dirname(path), { recursive: true });
    const [create, insert] = sql.split(';');
    const db = new Database(path).exec(create!);
    db.prepare(insert!).run(value);
    db.close();
  };
  test.each<[string, (world: World) => void]>([
    [
      'Claude Code lists it',
      (w) =>
        w.write({
          '~/.claude.json': JSON.stringify({ projects: { [w.project]: {}, '/gone': {} } }),
        }),
    ],
    [
      'Claude Code has a transcript',
      (w) =>
        w.write({
          '~/.claude/projects/x/1.jsonl': `{"content":"${'x'.repeat(20_000)}"}\n${JSON.stringify({ cwd: w.project })}\n`,
        }),
    ],
    [
      'Codex has a rollout',
      (w) =>
        w.write({
          '~/.codex/sessions/2027/01/02/rollout-1.jsonl': JSON.stringify({
            type: 'session_meta',
            payload: { cwd: w.project },
          }),
        }),
    ],
    [
      'Codex trusts it',
      (w) =>
        w.write({ '~/.codex/config.toml': `[projects."${w.project}"]\ntrust_level = "trusted"\n` }),
    ],
    [
      'Codex has a thread',
      (w) =>
        database(
          w.path('~/.codex/state_5.sqlite'),
          'CREATE TABLE threads (cwd);INSERT INTO threads VALUES (?)',
          w.project,
        ),
    ],
    [
      'OpenCode has a session',
      (w) =>
        database(
          w.path('~/.local/share/opencode/opencode.db'),
          'CREATE TABLE session (directory);INSERT INTO session VALUES (?)',
          w.project,
        ),
    ],
    [
      'Cursor opened it',
      (w) =>
        w.write({
          '~/.config/Cursor/User/workspaceStorage/1/workspace.json': JSON.stringify({
            folder: pathToFileURL(w.project),
          }),
        }),
    ],
    [
      'Cursor has its slug',
      (w) =>
        w.write({ [`~/.cursor/projects/${w.project.slice(1).replace(/[^a-z\d]/gi, '-')}/x`]: '' }),
    ],
  ])('%s', async (_, mention) => {
    const world = emptyWorld();
    world.write({
      'AGENTS.md': '- Found\n',
      '~/.claude/settings.json': '{ broken',
      '~/.codex/state_9.sqlite': 'not a database',
    });
    mention(world);
    await world.run('scan', {});
    expect(await world.texts()).toEqual(['Found']);
  });
});

test('harness folders follow their variables', async () => {
  const config = emptyWorld();
  const world = emptyWorld({
    CLAUDE_CONFIG_DIR: config.path('claude'),
    CODEX_HOME: config.path('codex'),
  });
  config.write({
    'claude/CLAUDE.md': '- One\n',
    'codex/AGENTS.md': '- Two\n',
    [`claude/projects/${encodeFolder(world.project)}/memory/MEMORY.md`]: '- Three\n',
  });
  await world.scan();
  expect(await world.texts()).toEqual(['One', 'Three', 'Two']);
  expect((await world.find('Three')).scope.name).toBe('shop');
});

test('a long folder name is cut and hashed as Claude Code does', () => {
  expect(encodeFolder('/home/dev/结算 app')).toBe('-home-dev----app');
  expect(encodeFolder(`/${'a'.repeat(250)}`)).toMatch(/^-a{199}-[\da-z]{1,6}$/);
});

test('imports are followed through cycles, and indexes one step', async () => {
  const world = await worldWith({
    'CLAUDE.md':
      '@docs/a.md\n@missing.md\n\n- Keep your memory in `notes/log.md`.\n- See [the guide](docs/guide.md).\n',
    'docs/a.md': '- A\n\n@b.md\n',
    'docs/b.md': '- B\n\n@a.md @../CLAUDE.md\n',
    'notes/log.md': '- More memory is in [deep](deep.md)\n',
    ...filesNamed(['docs/guide.md', 'notes/deep.md']),
  });
  expect(
    (await world.run('files', {})).map(({ path, readers }) => [
      path,
      readers.includes('Claude Code'),
    ]),
  ).toEqual([
    ['CLAUDE.md', true],
    ['docs/a.md', true],
    ['docs/b.md', true],
    ['notes/log.md', false],
  ]);
});

test('a file behind several links counts once, and a dangling link is listed', async () => {
  const world = emptyWorld();
  world.write({ 'AGENTS.md': '- Once\n', '.claude/rules/a.md': '' });
  fs.symlinkSync('AGENTS.md', world.path('CLAUDE.md'));
  fs.symlinkSync('nowhere.md', world.path('GEMINI.md'));
  fs.symlinkSync('.', world.path('.claude/rules/loop'));
  expect(await world.scan()).toMatchObject({
    files: 2,
    entries: 1,
    problems: [{ cause: 'it is a link that leads nowhere' }],
  });
  expect((await world.run('files', {})).find(({ path }) => path === 'AGENTS.md')).toMatchObject({
    links: ['CLAUDE.md'],
    readers: expect.arrayContaining(['Claude Code', 'Codex']),
  });
});

test('a repository cannot reach outside what the person chose', async () => {
  const world = emptyWorld();
  world.write({
    'CLAUDE.md': '@../private/diary.md @~/.claude/style.md\n',
    '../private/diary.md': '- Private\n',
    '~/.claude/style.md': '- Shared style\n',
  });
  fs.symlinkSync('../private/diary.md', world.path('AGENTS.md'));
  expect((await world.scan()).problems).toMatchObject([
    { cause: expect.stringContaining('leads outside the project') },
  ]);
  expect(await world.texts()).toEqual(['Shared style']);
});

test("a repository's git settings run nothing", async () => {
  const world = await worldWith(
    { 'CLAUDE.md': '- One\n', '.gitattributes': '*.md diff=x\n' },
    { isRepository: true },
  );
  world.append('CLAUDE.md', '- Two\n');
  world.commit('More');
  for (const key of ['core.fsmonitor', 'core.pager', 'diff.x.textconv', 'diff.external'])
    world.git('config', key, `touch ${world.path('ran')} #`);
  await world.scan();
  expect(fs.existsSync(world.path('ran'))).toBe(false);
});

test.each([
  ['not valid UTF-8', Buffer.from([0x2d, 0x20, 0xd6, 0xd0, 0xce, 0xc4])],
  ['merge conflict', Buffer.from('<<<<<<< HEAD\n- One\n=======\n- Uno\n>>>>>>> other\n')],
  ['binary', Buffer.from('- a\0b')],
  ['larger than the limit', Buffer.alloc(5 * 2 ** 20, 'a')],
])(
  'an unreadable file (%s) is listed with the cause, keeps its memories and is never written',
  async (cause, bytes) => {
    const world = await worldWith({ 'CLAUDE.md': '- One\n' });
    world.write({ 'CLAUDE.md': bytes });
    expect((await world.scan()).problems).toMatchObject([
      { cause: expect.stringContaining(cause) },
    ]);
    expect(
      (await world.run('revoke', { ids: [(await world.find('One')).id] })).files,
    ).toMatchObject([{ result: 'failed' }]);
    expect(world.bytes('CLAUDE.md').equals(bytes)).toBe(true);
  },
);

test("the person's own patterns add files, which is not news", async () => {
  const world = await worldWith(filesNamed(['notes/a/x.md', '~/brain/y.md']));
  await new Promise((resolve) => setTimeout(resolve, 50));
  await world.scan();
  await world.run('configure', { globs: ['notes/', '~/brain/*.md'] });
  await world.scan();
  expect([await found(world), await world.inbox()]).toEqual([['notes/a/x.md', '~/brain/y.md'], []]);
  await expect(world.run('configure', { globs: ['../*.md'] })).rejects.toMatchObject({
    code: 'invalid',
  });
});

describe('a project', () => {
  test('is one for all clones of its origin, however that is written', async () => {
    const forms = [
      'https://me:pw@Example.com/a/b.git',
      'git@example.com:a/b',
      'ssh://git@example.com:22/a/b.git/',
    ];
    expect(forms.map(normaliseOrigin)).toEqual(Array(3).fill('example.com/a/b'));
  });

  test('keeps its id when it gains an origin, and shares it with a clone', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- One\n' }, { isRepository: true });
    const { scope } = await world.find('One');
    world.git('clone', '--quiet', '.', '../clone');
    for (const root of [world.project, world.path('../clone')])
      world.gitAt(root, 'config', 'remote.origin.url', 'git@example.com:a/b');
    await world.run('scan', { folders: [world.project, world.path('../clone')] });
    expect((await world.show((await world.find('One')).id)).placements).toHaveLength(2);
    expect((await world.list()).map((memory) => memory.scope)).toEqual([scope]);
  });

  test('keeps its inbox and its undo when its folder is moved', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- One\n- Two\n' }, { isRepository: true });
    await world.run('revoke', { ids: [(await world.find('One')).id] });
    world.append('CLAUDE.md', '- Three\n');
    await world.scan();
    fs.renameSync(world.project, world.path('../moved'));
    world.write({
      '~/.claude.json': JSON.stringify({ projects: { [world.path('../moved')]: {} } }),
    });
    expect(await world.run('scan', {})).toMatchObject({ projects: 1 });
    await world.run('undo', {});
    expect(world.read('../moved/CLAUDE.md')).toBe('- One\n- Two\n- Three\n');
    expect(await world.inbox()).toMatchObject([{ text: 'Three' }]);
  });

  test('is a chosen folder that its repository ignores, and the repository of any other', async () => {
    const world = await worldWith(
      { ...filesNamed(['tmp/x/CLAUDE.md', 'src/CLAUDE.md']), '.gitignore': 'tmp/\n' },
      { isRepository: true },
    );
    await world.run('scan', { folders: [world.path('tmp/x'), world.path('src')] });
    expect((await world.list()).map(({ scope }) => scope.name).sort()).toEqual(['shop', 'x']);
  });

  test('is each repository in a chosen folder', async () => {
    const world = emptyWorld();
    world.write(filesNamed(['a/CLAUDE.md', 'b/CLAUDE.md']));
    for (const name of ['a', 'b']) world.gitAt(world.path(name), 'init', '--quiet');
    await world.scan();
    expect((await world.list()).map(({ scope }) => scope.name).sort()).toEqual(['a', 'b']);
  });
});

test("text files that a harness's settings name are read, and no others", async () => {
  const world = await worldWith({
    'opencode.json': '{"instructions": ["./docs/style/*.md", ".env", "../outside.md"]}',
    '~/.codex/config.toml': 'project_doc_fallback_filenames = ["TEAM.md", "README.md"]\n',
    'docs/style/go.md': '- Use gofmt.\n',
    'TEAM.md': '- Be kind.\n',
    'README.md': '- Switched off by the other.\n',
    '.env': 'PORT=80\n',
    '../outside.md': '- Private.\n',
  });
  expect(await world.run('files', {})).toMatchObject([
    { path: 'TEAM.md', readers: ['Codex'] },
    { path: 'docs/style/go.md', readers: ['OpenCode'] },
  ]);
});
