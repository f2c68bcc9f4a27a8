/** What `context` predicts, against what the real harnesses send to the model. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { autoMemoryFolder } from '../../core/harnesses/claude-code/paths.ts';
import { splitLines } from '../../core/markdown/lines.ts';
import { emptyWorld, type World } from '../../core/testing/world.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import type { Driver } from './driver.ts';
import { startModel } from './model.ts';
import { openCode } from './opencode.ts';
import { startProgram } from './program.ts';

const MARKER = /ZZ_[\w-]+_ZZ/g;

vi.setConfig({ testTimeout: 120_000 });

const mark = (name: string) => `ZZ_${name}_ZZ`;
/** For front matter and comments that must not arrive. */
const STRIPPED = mark('stripped');

/** Each file starts with a marker of its name, unless it has a place for one. */
function marked(files: Record<string, string>) {
  const entries = Object.entries(files).map(([path, text]) => {
    const marker = mark(path.replace(/\W/g, '-'));
    return [path, text.includes('$') ? text.replace('$', marker) : `${marker}\n\n${text}\n`];
  });
  return Object.fromEntries(entries);
}

/** A line's marker is at its end, so a line that is sent in part does not count. */
function numbered(name: string, count: number, words: string) {
  return Array.from({ length: count }, (_, index) => `- ${words} ${mark(name + index)}\n`).join('');
}

function repository() {
  const world = emptyWorld();
  world.write({ 'web/app/index.ts': '', '../tmp/.keep': '' });
  world.git('init', '--quiet');
  world.commit('Start');
  return world;
}

const indexOf = (world: World) =>
  join(autoMemoryFolder(world.context.environment, world.project), 'MEMORY.md');

/** The harness is not connected, so all that it sends is from its own loading. */
async function compare(world: World, driver: Driver, { folder = '.', settings = '' } = {}) {
  const model = await startModel(driver.protocol);
  const proxy = { HTTP_PROXY: model.origin, HTTPS_PROXY: model.origin, NO_PROXY: '127.0.0.1' };
  const cwd = world.path(folder);
  const bare = { cwd, env: { ...world.env, ...proxy, PWD: cwd, TMPDIR: world.path('../tmp') } };
  const { files, env } = driver.setUp(model.origin, bare);
  for (const [path, text] of Object.entries(files)) world.write({ [path]: settings + text });

  await world.scan();
  const [loadout] = await world.run('loadouts', {
    scope: world.scope(),
    folder,
    harness: driver.id,
  });
  const loaded = loadout!.files.filter(({ when }) => when === 'start');
  const predicted = loaded.flatMap(({ absolutePath, cut }) => {
    const lines = splitLines(readFileSync(absolutePath, 'utf8'));
    const sent = lines.slice(0, cut ? cut.line - 1 : undefined).join('');
    return (sent.match(MARKER) ?? []).filter((marker) => marker !== STRIPPED);
  });

  const place = { cwd, env: { ...bare.env, ...env } };
  const [request] = await model.during(() => startProgram(driver.oneShot('Hi.'), place).finish());
  // Claude Code's warning about a cut quotes the first line that it left out.
  const body = request!.body.replace(/starting at line \d+ \(.*?\)\./g, '');
  expect(body.match(MARKER)).toEqual(predicted);
  return loaded.flatMap(({ cut }) => cut?.line ?? []);
}

test('Claude Code: order, imports, shadowing, comments and the cap on lines', async () => {
  const world = repository();
  world.write(
    marked({
      '~/.claude/CLAUDE.md': '@~/notes.md',
      '~/notes.md': '',
      '~/.claude/rules/style.md': '',
      '../CLAUDE.md': '',
      '../outside.md': '',
      'CLAUDE.md': [
        'See @docs/1.md and **@docs/bold.md** and @docs/part.md#usage and @../outside.md too.',
        '参见@docs/joined.md 和 @docs/stop.md。 Or `@docs/span.md`, or @docs/comma.md, or (@docs/round.md)',
        '```\n@docs/fence.md\n```',
        '    @docs/indented.md',
        `<!-- ${STRIPPED} @docs/comment.md -->`,
        `- An item <!-- ${mark('inline')} --> @data.json`,
      ].join('\n\n'),
      'data.json': '',
      ...Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`docs/${n}.md`, `@${n + 1}.md`])),
      ...Object.fromEntries(
        'bold part joined stop span comma round fence indented comment'
          .split(' ')
          .map((name) => [`docs/${name}.md`, '']),
      ),
      '.claude/CLAUDE.md': '',
      '.claude/rules/all.md': `---\ndescription: ${STRIPPED}\n---\n$\n`,
      '.claude/rules/more/deep.md': '',
      '.claude/rules/zebra.md': '',
      '.claude/rules/scoped.md': '---\npaths:\n  - "web/**"\n---\n$\n',
      'CLAUDE.local.md': '',
      'AGENTS.md': '',
      'web/CLAUDE.md': '',
    }),
  );
  world.write({ [indexOf(world)]: `\n<!--\nA note\n-->\n\n${numbered('index', 230, 'Topic')}` });
  expect(await compare(world, claudeCode)).toEqual([206]);
});

test('Claude Code: AGENTS.md from a subfolder, and the cap on characters', async () => {
  const world = repository();
  world.write(
    marked({
      '~/.claude/CLAUDE.md': '',
      'AGENTS.md': '@docs/above.md',
      'docs/above.md': '',
      '.claude/AGENTS.md': '',
      '.claude/rules/all.md': '',
      'web/AGENTS.md': '@near.md',
      'web/near.md': '',
      'web/app/AGENTS.md': '',
    }),
  );
  world.write({ [indexOf(world)]: numbered('index', 120, '金额用整数'.repeat(56)) });
  expect(await compare(world, claudeCode, { folder: 'web' })).toHaveLength(1);
});

test.each(['claude-md-or-agents-md', 'claude-md-and-agents-md'])(
  'Claude Code: %s under a CLAUDE.md in a parent folder',
  async (instructionFiles) => {
    const world = repository();
    const pluginConfigs = { 'cc-plugin-agents-md@builtin': { options: { instructionFiles } } };
    world.write({
      ...marked({
        '../CLAUDE.md': '',
        '../AGENTS.md': '',
        'AGENTS.md': '',
        '.claude/rules/all.md': '',
        'web/AGENTS.md': '',
        'web/.claude/rules/web.md': '',
      }),
      '~/.claude/settings.json': JSON.stringify({ pluginConfigs }),
    });
    expect(await compare(world, claudeCode, { folder: 'web' })).toEqual([]);
  },
);

test('Codex: overrides, and the cap that nested files share', async () => {
  const world = repository();
  world.write(
    marked({
      '~/.codex/AGENTS.md': '',
      '~/.codex/AGENTS.override.md': numbered('personal', 50, 'A habit'),
      '../AGENTS.md': '',
      'AGENTS.md': `@docs/a.md\n${numbered('root', 300, 'Totals are in cents. '.repeat(3))}`,
      'docs/a.md': '',
      'CLAUDE.md': '',
      'web/AGENTS.md': '',
      'web/AGENTS.override.md': numbered('web', 200, '金额用整数'.repeat(4)),
      'web/app/AGENTS.md': '',
    }),
  );
  expect(await compare(world, codex, { folder: 'web/app' })).toEqual([expect.any(Number), 1]);
});

test('Codex: its settings for the cap and for other names', async () => {
  const world = repository();
  world.write(marked({ 'TEAM.md': numbered('team', 50, 'A rule'), 'web/AGENTS.md': '' }));
  const settings = 'project_doc_max_bytes = 500\nproject_doc_fallback_filenames = ["TEAM.md"]\n';
  expect(await compare(world, codex, { settings })).toHaveLength(1);
});

test('OpenCode: ancestors, shadowing and the instructions list', async () => {
  const world = repository();
  world.write({
    ...marked({
      '~/.config/opencode/AGENTS.md': '',
      '~/.claude/CLAUDE.md': '',
      '../AGENTS.md': '',
      'AGENTS.md': '@docs/imported.md',
      'AGENTS.override.md': '',
      'CLAUDE.md': '',
      'docs/imported.md': '',
      'docs/style.md': '',
      'rules/one.md': '',
      'web/AGENTS.md': numbered('web', 600, 'Totals are in cents. '.repeat(3)),
      'web/app/AGENTS.md': '',
    }),
    'opencode.json': JSON.stringify({ instructions: ['rules/*.md', 'docs/style.md'] }),
  });
  expect(await compare(world, openCode, { folder: 'web' })).toEqual([]);
});

test('OpenCode: the fallbacks', async () => {
  const world = repository();
  world.write(marked({ '~/.claude/CLAUDE.md': '', 'CLAUDE.md': '', 'web/CONTEXT.md': '' }));
  expect(await compare(world, openCode, { folder: 'web' })).toEqual([]);
});
