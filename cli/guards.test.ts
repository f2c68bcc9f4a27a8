/** What `docs/security.md` promises, through the built command. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHAT } from '../core/proxy/testing/wire.ts';
import { filesHolding, hashOf } from '../core/testing/snapshots.ts';
import { claudeSession } from '../core/testing/transcripts.ts';
import { emptyWorld, worldWith, type World } from '../core/testing/world.ts';
import { COMMAND, commandIn, startServer } from './testing/command.ts';
import { exchange, startProxy, startUpstream } from './testing/proxy.ts';

test('no verb prints a control character from a file, its name or a conversation', async () => {
  const noisy = 'Never \u001b]0;title\u0007 use \u009b2J tabs \u202e here';
  const world = emptyWorld();
  world.write({ 'CLAUDE.md': `# ${noisy}\n- ${noisy}\n`, '.claude/rules/\u001b[2J.md': '\0' });
  const session = claudeSession({ home: world.home, cwd: world.project })
    .say(noisy)
    .compact('We talked.');
  world.write({
    'graph.jsonl': JSON.stringify({
      type: 'entity',
      name: noisy,
      entityType: 'a',
      observations: [],
    }),
  });
  await world.scan();
  const { id } = await world.find('tabs');
  const { run } = commandIn(world);
  for (const args of [
    ['scan'],
    ['check'],
    ['context'],
    ['receipts'],
    ['show', id],
    ['handoff', session.id],
    ['search', '--history', 'tabs'],
    ['import', 'graph.jsonl', '--dry-run'],
    ['revoke', id],
    ['show', noisy],
  ]) {
    const { out, err } = await run(...args);
    expect(out + err).toMatch(/\\u001b|title|\[2J/);
    expect(out + err).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
  }
});

test("a repository's links and imports lead no reading or writing outside it", async () => {
  const world = emptyWorld();
  const diary = '- Quokkaberg is private\n';
  world.write({
    '../private/diary.md': diary,
    'CLAUDE.md': `@linked/diary.md @${world.path('../private/diary.md')}\n\n- Keep your memory in [notes](../private/diary.md)\n`,
    'opencode.json': '{"instructions":["../private/*.md","linked/diary.md"]}',
    '.claude/settings.json': JSON.stringify({ autoMemoryDirectory: world.path('../private') }),
  });
  const links = {
    linked: '../private',
    'memory-bank': '../private',
    '.claude/rules': '../../private',
    'AGENTS.md': '../private/diary.md',
    'GEMINI.md': '../private/new.md',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, world.path(name));
  await world.scan();
  const { id } = await world.find('Keep your memory');
  const scope = world.scope();

  const views = [
    await world.run('check', {}),
    await world.run('loadouts', { scope }),
    await world.list(),
  ];
  expect(JSON.stringify(views)).not.toContain('Quokkaberg');
  const { run } = commandIn(world);
  for (const to of ['AGENTS.md', 'GEMINI.md', '.claude/rules/new.md', 'linked/CLAUDE.md'])
    expect((await run('add', '--type', 'rule', '--content', 'Use tabs', '--to', to)).code).not.toBe(
      0,
    );
  for (const harness of ['codex', 'gemini', 'cline']) await run('share', id, '--with', harness);
  expect([readdirSync(world.path('../private')), world.read('../private/diary.md')]).toEqual([
    ['diary.md'],
    diary,
  ]);
  expect(filesHolding(world, 'Quokkaberg')).toEqual([]);
});

test.each([
  ['that git does not track', { isShipped: false, hasIndex: true }, true],
  ['that came with the repository', { isShipped: true, hasIndex: true }, false],
  ['to a folder that is no memory', { isShipped: false, hasIndex: false }, false],
])('a local setting %s moves auto-memory: %j, %s', async (_, { isShipped, hasIndex }, isRead) => {
  const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' }, { isRepository: true });
  const settings = '.claude/settings.local.json';
  world.write({
    [`../private/${hasIndex ? 'MEMORY' : 'diary'}.md`]: '- Quokkaberg is private\n',
    [settings]: JSON.stringify({ autoMemoryDirectory: world.path('../private') }),
  });
  if (isShipped) world.git('add', '--force', settings);
  await world.scan();
  const views = [await world.list(), await world.run('loadouts', { scope: world.scope() })];
  expect(JSON.stringify(views).includes('Quokkaberg')).toBe(isRead);
});

test.each([true, false])(
  'outside git, that setting needs a trusted folder: %s',
  async (isTrusted) => {
    const world = emptyWorld();
    world.write({
      '../private/MEMORY.md': '- Quokkaberg is private\n',
      '../home/.claude.json': JSON.stringify({
        projects: { [world.project]: { hasTrustDialogAccepted: isTrusted } },
      }),
      '.claude/settings.local.json': JSON.stringify({
        autoMemoryDirectory: world.path('../private'),
      }),
    });
    await world.scan();
    expect(await world.texts()).toEqual(isTrusted ? ['Quokkaberg is private'] : []);
  },
);

test('a file that became a link after it was read is not written through', async () => {
  const world = await worldWith({
    'CLAUDE.md': '- Use tabs\n',
    '../private/diary.md': '- Use tabs\n',
  });
  const { id } = await world.find('tabs');
  rmSync(world.path('CLAUDE.md'));
  symlinkSync('../private/diary.md', world.path('CLAUDE.md'));
  await commandIn(world).run('correct', id, '--content', 'Use spaces');
  expect(world.read('../private/diary.md')).toBe('- Use tabs\n');
});

/** Notes each connection that a process or its threads start, even one that fails. */
const WITNESS = `
  for (const name of ['net.client.socket', 'udp.socket', 'undici:request:create'])
    require('node:diagnostics_channel').subscribe(name, () =>
      require('node:fs').appendFileSync(__dirname + '/connections', name + '\\n'));`;

test('only the proxy opens a connection, and not the other verbs or the backend', async () => {
  const upstream = await startUpstream();
  const world = emptyWorld();
  const url = `${upstream.origin}/a.md`;
  world.write({ '../witness.cjs': WITNESS, 'CLAUDE.md': `@${url}\n\n- See ![memory](${url})\n` });
  world.git('init', '--quiet');
  world.git('remote', 'add', 'origin', upstream.origin);
  world.commit('Start');
  Object.assign(world.env, { NODE_OPTIONS: `--require "${world.path('../witness.cjs')}"` });

  const { run, pipe } = commandIn(world);
  for (const args of [
    ['scan', '.'],
    ['check'],
    ['connect', 'codex', '--yes'],
    ['doctor'],
    ['import', url],
  ])
    expect((await run(...args)).code).toBeLessThan(2);
  const prompt = {
    hook_event_name: 'UserPromptSubmit',
    session_id: 's',
    cwd: world.project,
    prompt: url,
  };
  pipe(JSON.stringify(prompt), 'hook', 'claude-code');
  const { call } = await startServer(world);
  for (const name of ['scan', 'inbox', 'check', 'verify'])
    expect(await call(name)).toMatchObject({ ok: true });
  expect([existsSync(world.path('../connections')), upstream.received]).toEqual([false, []]);

  const { origin } = await startProxy(world, upstream.origin);
  await exchange(origin, { path: CHAT.path }, JSON.stringify(CHAT.request([{ user: url }])));
  expect(world.read('../connections')).toBe('net.client.socket\n');
});

/** A full disk sends none. */
const NO_SIGNAL = "data:text/javascript,process.on('SIGXFSZ', () => {})";

/** To a writer, a limit on the size of files is a disk that fills up there. */
function withRoomFor(kilobytes: number, { project, env }: World, args: string[], input = '') {
  const script = `ulimit -f ${kilobytes}; NODE_DISABLE_COMPILE_CACHE=1 exec "$@"`;
  const { status, stdout, stderr } = spawnSync(
    'bash',
    ['-c', script, 'bash', process.execPath, '--import', NO_SIGNAL, COMMAND, ...args],
    { cwd: project, env, input, encoding: 'utf8', maxBuffer: Infinity, timeout: 50_000 },
  );
  return { code: status, said: (stdout + stderr).slice(-500) };
}

const HAS_ULIMIT = process.platform !== 'win32';
const NO_ROOM = /larger than a file may be|free space/;

test.runIf(HAS_ULIMIT)(
  'without room for a file, it stays whole and nothing is left beside it',
  async () => {
    const padding = ' '.repeat(3_000_000);
    const files = {
      'CLAUDE.md': `- Use tabs\n\n<!--${padding}-->\n`,
      '~/.claude/settings.json': `{"a":"${padding}"}`,
    };
    const world = await worldWith(files);
    const { id } = await world.find('tabs');
    for (const args of [
      ['correct', id, '--content', 'Use spaces'],
      ['add', '--type', 'rule', '--content', 'Use cents', '--to', 'CLAUDE.md'],
      ['connect', 'claude-code', '--yes'],
    ])
      expect(withRoomFor(2500, world, args)).toEqual({
        code: 1,
        said: expect.stringMatching(NO_ROOM),
      });
    for (const [name, text] of Object.entries(files)) expect(world.read(name) === text).toBe(true);
    expect([world.project, world.path('~/.claude')].map((folder) => readdirSync(folder))).toEqual([
      ['CLAUDE.md'],
      ['settings.json'],
    ]);
    await world.run('reapply', { ids: [id] });
    expect(world.read('CLAUDE.md')).toMatch(/^- Use spaces\n/);
  },
);

test.runIf(HAS_ULIMIT)(
  'without room for the store, each writer says so and changes nothing',
  async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n', '~/list.txt': 'Likes tea\n' });
    const { id } = await world.add('Much text. '.repeat(500));
    await world.run('export', { out: world.path('~/out.jsonl') });
    const state = async () => [
      await hashOf(world),
      world.read('~/out.jsonl'),
      readdirSync(world.home),
      await world.run('backups', {}),
    ];
    const before = await state();
    world.append('CLAUDE.md', '- Use cents\n');
    for (const args of [
      ['scan'],
      ['revoke', id],
      ['purge', id, '--yes'],
      ['rebuild'],
      ['snapshot', 'before'],
      ['backups', '--now'],
      ['import', world.path('~/list.txt')],
      ['export', '--out', world.path('~/out.jsonl')],
      ['connect', 'codex', '--yes'],
    ])
      expect(withRoomFor(1, world, args)).toEqual({
        code: 1,
        said: expect.stringMatching(NO_ROOM),
      });
    const stop = {
      hook_event_name: 'Stop',
      session_id: 's',
      cwd: world.project,
      last_assistant_message: 'Done. '.repeat(500),
    };
    expect(withRoomFor(1, world, ['hook', 'claude-code'], JSON.stringify(stop))).toEqual({
      code: 0,
      said: '',
    });
    expect(await state()).toEqual(before);
  },
);
