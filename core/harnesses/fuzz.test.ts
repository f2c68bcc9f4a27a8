/** Transcripts, hook payloads and settings, with other values in any of their fields. */
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { messageOf } from '../../shared/errors.ts';
import { catchUp } from '../hooks/catch-up.ts';
import { readSpooled, waitingIn } from '../hooks/spool.ts';
import { hookedSession } from '../testing/hooks.ts';
import {
  damage,
  damaged,
  fromLines,
  FUZZ_TIMEOUT,
  noise,
  readEverything,
  runs,
  toLines,
  type Damage,
} from '../testing/noise.ts';
import { codexSession } from '../testing/transcripts-codex.ts';
import { claudeSession } from '../testing/transcripts.ts';
import { emptyWorld, worldWith, type World } from '../testing/world.ts';

vi.setConfig({ testTimeout: FUZZ_TIMEOUT });

const RULE = 'Never push to main.';
const placeOf = ({ home, project }: World) => ({ home, cwd: project });
const damageFile = (world: World, path: string, changes: Damage) =>
  world.write({ [path]: toLines(damaged(fromLines(readFileSync(path, 'utf8')), changes)) });

const TRANSCRIPTS: Record<string, (world: World, changes: Damage) => void> = {
  'Claude Code'(world, changes) {
    const { path } = claudeSession(placeOf(world))
      .loads({ [world.path('CLAUDE.md')]: '' })
      .say(RULE)
      .write(world.path('CLAUDE.md'), `- ${RULE}\n`)
      .ask('Which port?', '8080')
      .bash('npm test', 'ok')
      .compact('We ran the tests.', { keep: 2 })
      .reply('Done.');
    damageFile(world, path, changes);
  },
  Codex(world, changes) {
    const { path } = codexSession(placeOf(world))
      .loads(`- ${RULE}`)
      .say(RULE)
      .patch(`*** Begin Patch\n*** Add File: CLAUDE.md\n+- ${RULE}\n*** End Patch`)
      .bash('npm test', 'ok')
      .compact('We ran the tests.')
      .reply('Done.')
      .compact();
    damageFile(world, path, changes);
  },
  Cursor(world, changes) {
    const slug = world.project.slice(1).replace(/[^a-z\d]/gi, '-');
    const input = { path: world.path('CLAUDE.md'), old_string: '', new_string: RULE };
    const content = [
      { type: 'text', text: 'Done.' },
      { type: 'tool_use', name: 'StrReplace', input },
    ];
    const lines = [
      { role: 'user', message: { content: `<user_query>\n${RULE}\n</user_query>` } },
      { role: 'assistant', message: { content } },
      { type: 'turn_ended', status: 'success' },
    ];
    world.write({
      [`~/.cursor/projects/${slug}/agent-transcripts/c1/c1.jsonl`]: toLines(
        damaged(lines, changes),
      ),
    });
  },
  OpenCode(world, changes) {
    const finished = {
      role: 'assistant',
      time: { created: 1, completed: 2 },
      finish: 'stop',
      tokens: { input: 9 },
    };
    const input = { filePath: world.path('CLAUDE.md'), content: RULE };
    const state = { status: 'completed', input, output: 'ok', metadata: {} };
    const messages = [
      [{ role: 'user' }, { type: 'text', text: RULE }],
      [finished, { type: 'tool', tool: 'write', callID: 'c', state }],
      [{ role: 'user' }, { type: 'compaction', auto: true, tail_start_id: 'm1' }],
      [
        { ...finished, summary: true, parentID: 'm2' },
        { type: 'text', text: 'We wrote a file.' },
      ],
    ].map(([info, part], index) => ({ info, part, time: 1_700_000_000_000 + index }));
    const rows = damaged({ title: 'Fees', messages }, changes);
    const cell = (value: unknown) =>
      typeof value === 'string' || typeof value === 'number'
        ? value
        : JSON.stringify(value ?? null);

    world.write({ '~/.local/share/opencode/opencode.db': '' });
    const database = new Database(world.path('~/.local/share/opencode/opencode.db')).exec(`
      PRAGMA synchronous = OFF;
      CREATE TABLE session (id TEXT, parent_id TEXT, directory TEXT, title TEXT, time_updated INTEGER);
      CREATE TABLE message (id, session_id, time_created INTEGER, time_updated INTEGER, data);
      CREATE TABLE part (id INTEGER PRIMARY KEY, message_id, data)`);
    database
      .prepare("INSERT INTO session VALUES ('s', NULL, ?, ?, 1)")
      .run(world.project, cell(rows.title));
    for (const [index, row] of [rows.messages].flat().entries()) {
      const [id, time] = [`m${index}`, cell(row?.time)];
      database
        .prepare("INSERT INTO message VALUES (?, 's', ?, ?, ?)")
        .run(id, time, time, cell(row?.info));
      database.prepare('INSERT INTO part VALUES (NULL, ?, ?)').run(id, cell(row?.part));
    }
    database.close();
  },
};

test.each(Object.keys(TRANSCRIPTS))(
  'a transcript of %s with any fields replaced is read, and does not keep another from being read',
  (harness) =>
    fc.assert(
      fc.asyncProperty(
        damage(harness === 'Cursor' || harness === 'OpenCode' ? 5 : 20),
        async (changes) => {
          const world = emptyWorld();
          world.write({ 'CLAUDE.md': `- ${RULE}\n` });
          const sound = claudeSession(placeOf(world))
            .say('Keep the logs for a week.')
            .reply('Yes.');
          TRANSCRIPTS[harness]!(world, changes);
          for (const { cause } of (await readEverything(world)).problems)
            expect(cause).toMatch(/format is not understood/);
          const { entries } = await world.run('conversation', { session: sound.id });
          expect(entries).toHaveLength(2);
        },
      ),
      runs(6),
    ),
);

test('a time that no date has gives way to that of the line before', async () => {
  const world = emptyWorld();
  const startAt = '2026-01-05T10:00:00.000Z';
  const { path } = claudeSession({ ...placeOf(world), startAt })
    .say(RULE)
    .reply('Yes.');
  const lines = fromLines(readFileSync(path, 'utf8'));
  world.write({ [path]: toLines(lines.with(-1, { ...lines.at(-1), timestamp: 8.7e15 })) });
  await world.scan();
  expect((await world.run('sessions', {})).rows).toMatchObject([{ lastAt: startAt }]);
});

function payloadsOf(harness: string, { project }: World) {
  const tool = { tool_name: 'Bash', tool_input: { command: 'ls' }, tool_use_id: 't' };
  const events =
    harness === 'cursor'
      ? {
          sessionStart: {},
          beforeSubmitPrompt: { prompt: RULE, generation_id: 'g' },
          postToolUse: { ...tool, tool_output: '{"stdout":"a"}' },
          afterFileEdit: { file_path: 'CLAUDE.md', edits: [{ old_string: 'a', new_string: 'b' }] },
          preCompact: {},
          afterAgentResponse: { text: 'Done.' },
          stop: {},
        }
      : {
          SessionStart: { source: 'startup' },
          UserPromptSubmit: { prompt: RULE, prompt_id: 'p' },
          PostToolUse: { ...tool, tool_response: { stdout: 'a' } },
          PreCompact: {},
          PostCompact: { compact_summary: 'We listed files.' },
          SubagentStop: { agent_id: 'a', agent_type: 'Explore' },
          Stop: { last_assistant_message: 'Done.' },
        };
  return Object.entries(events).map(([hook_event_name, fields]) => ({
    hook_event_name,
    session_id: 's',
    cwd: project,
    ...fields,
  }));
}

test.each(['claude-code', 'codex', 'cursor', 'opencode'])(
  'hook payloads of %s with any fields replaced are taken in, or refused for a stated cause',
  (harness) =>
    fc.assert(
      fc.asyncProperty(damage(8), async (changes) => {
        const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' });
        const { folder } = world.store;
        const { raw } = hookedSession(world, harness);
        for (const payload of damaged(payloadsOf(harness, world), changes)) {
          await raw(payload ?? {});
          for (const name of waitingIn(folder).entries)
            expect(readSpooled(folder, name)?.failure ?? '').toMatch(
              /^$|^The (input|payload|hook) /,
            );
        }
        await catchUp(world.context);
        expect(waitingIn(folder)).toEqual({ entries: [], followUps: [] });
        await readEverything(world);
      }),
      runs(3),
    ),
);

const HOOKS = {
  model: 'opus',
  hooks: { Stop: [{ hooks: [{ type: 'command', command: 'say' }] }], stop: [{ command: 'say' }] },
};
const SERVERS = {
  mcpServers: { docs: { command: 'docs', args: [] } },
  mcp: { docs: { type: 'local' } },
  plugin: ['a'],
};
const jsonLike = (settings: object) =>
  fc.oneof(
    damage(2).map((changes) => JSON.stringify(damaged(settings, changes), null, 2)),
    fc
      .tuple(
        fc.noBias(fc.nat(200)),
        fc.constantFrom('/* a */', '// a\n', '// a\r', ',', '}', '\r\n', '"hooks":{},'),
      )
      .map(([at, piece]) => {
        const text = JSON.stringify(settings);
        const gaps = Array.from(text.matchAll(/(?<=[{[,:}\]])/g), ({ index }) => index);
        const gap = gaps[at % gaps.length];
        return text.slice(0, gap) + piece + text.slice(gap);
      }),
    noise,
  );
const tomlLike = fc
  .array(
    fc.constantFrom(
      'model = "a"',
      '# [mcp_servers.memoscope]',
      '[mcp_servers]',
      '[mcp_servers.docs]',
      '[[a]]',
      'command = "a"',
      '',
      'mcp_servers = {}',
      'mcp_servers = 1',
      'mcp_servers = ["a"]',
      'mcp_servers.docs.command = "a"',
      'day = 2026-01-05',
      'text = """\n[mcp_servers.memoscope]\n"""',
      'large = 9223372036854775807',
      'none = nan',
      '[hooks.state]',
    ),
    { maxLength: 6 },
  )
  .chain((lines) => fc.constantFrom('\n', '\r\n').map((end) => lines.join(end)));

test.each([
  ['claude-code', '~/.claude/settings.json', jsonLike(HOOKS)],
  ['claude-code', '~/.claude.json', jsonLike(SERVERS)],
  ['cursor', '~/.cursor/hooks.json', jsonLike(HOOKS)],
  ['opencode', '~/.config/opencode/opencode.jsonc', jsonLike(SERVERS)],
  ['codex', '~/.codex/config.toml', tomlLike],
] as const)(
  'connecting %s to any %s works and can be taken back, or is refused',
  (harness, name, texts) => {
    const world = emptyWorld();
    return fc.assert(
      fc.asyncProperty(texts, async (text) => {
        world.write({ [name]: text });
        const refusal = await world.run('connect', { harness }).then(() => '', messageOf);
        expect(refusal).toMatch(
          /^$|because (it is not|its "[^"]*" (is not|cannot)) .*Nothing was changed/,
        );
        const again = refusal === '' ? await world.run('previewConnect', { harness }) : undefined;
        expect(again?.changes ?? []).toEqual([]);
        if (again) await world.run('disconnect', { harness });
        expect(world.read(name)).toBe(text);
      }),
      runs(10),
    );
  },
);
