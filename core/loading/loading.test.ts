import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { autoMemoryFolder } from '../harnesses/claude-code/paths.ts';
import { worldWith, type World } from '../testing/world.ts';

async function seenBy(world: World, harness: string, folder?: string) {
  const [loadout] = await world.run('loadouts', { scope: world.scope(), harness, folder });
  const short = (path: string) => path.replace(/.*\/home\/.*\//, '~/');
  return [
    ...loadout!.files.map(({ when, path, condition }) =>
      [when, short(path), condition].filter(Boolean).join(' '),
    ),
    ...loadout!.leftOut.map(({ path }) => `out ${short(path)}`),
  ];
}

describe('loadouts', () => {
  test('Claude Code loads scoped rules, subfolders, topics and pointers later', async () => {
    const world = await worldWith({
      'CLAUDE.md': '@CLAUDE.md\n\nKeep your memory in `notes/log.md`.\n',
      'notes/log.md': '- Use tabs.\n',
      '.claude/rules/web.md': '---\npaths:\n  - "web/**/*.{ts,tsx}"\n  - a.ts\n---\n- Use hooks.\n',
      'api/CLAUDE.md': '- Use zod.\n',
      'AGENTS.md': '- Use pnpm.\n',
    });
    const memory = autoMemoryFolder(world.context.environment, world.project);
    world.write({ [`${memory}/MEMORY.md`]: '- [A](a.md)\n', [`${memory}/a.md`]: 'A topic.\n' });
    expect(await seenBy(world, 'claude-code')).toEqual([
      'start CLAUDE.md',
      'start ~/MEMORY.md',
      'match .claude/rules/web.md web/**/*.{ts,tsx}, a.ts',
      'match api/CLAUDE.md api/',
      'request ~/a.md',
      'request notes/log.md',
      'out AGENTS.md',
    ]);
  });

  test("Cursor goes by each rule's front matter", async () => {
    const world = await worldWith({
      '.cursor/rules/a.mdc': '---\ndescription: Billing\nglobs:\n---\nText.\n',
      '.cursor/rules/b.mdc': '---\nglobs: *.ts,*.tsx\nalwaysApply: false\n---\nText.\n',
      '.cursor/rules/c.mdc': '---\nglobs: *.ts\nalwaysApply: true\n---\nText.\n',
      '.cursor/rules/d.md': 'Text.\n',
    });
    expect(await seenBy(world, 'cursor')).toEqual([
      'start .cursor/rules/c.mdc',
      'match .cursor/rules/b.mdc *.ts, *.tsx',
      'request .cursor/rules/a.mdc',
      'out .cursor/rules/d.md',
    ]);
  });

  test("a repository's imports, links and settings reach only allowed files", async () => {
    const world = await worldWith({
      'GEMINI.md': '@.env @../private.md\n',
      '.env': 'KEY=1\n',
      '../private.md': 'Private.\n',
      'opencode.json': '{ "instructions": ["../private.md", ".env"] }',
    });
    symlinkSync('../private.md', world.path('AGENTS.md'));
    const all = await world.run('loadouts', { scope: world.scope() });
    expect(all.flatMap(({ files }) => files.map(({ path }) => path))).toEqual(['GEMINI.md']);
  });

  test.each([{ harness: 'vim' }, { folder: '..' }, { folder: 'gone' }, { scope: 'none' }])(
    '%j is refused',
    async (input) => {
      const world = await worldWith();
      await expect(world.run('loadouts', { scope: world.scope(), ...input })).rejects.toMatchObject(
        {
          code: expect.stringMatching(/invalid|not-found/),
        },
      );
    },
  );
});

describe('knowledge', () => {
  async function matrix(world: World, input = {}) {
    const { rows, total } = await world.run('knowledge', { scope: world.scope(), ...input });
    const entries = rows.map(({ memory, knows }) => [memory.text, knows.join(' ')]);
    return { total, ...Object.fromEntries(entries) };
  }

  test('names a file that is loaded and excluded, since its readers know more than is shown', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Use tabs.\n', 'AGENTS.md': '- Use tabs.\n' });
    const uncounted = async () =>
      (await world.run('knowledge', { scope: world.scope() })).uncounted;
    expect(await uncounted()).toEqual([]);

    await world.run('configure', { exclusions: ['CLAUDE.md'] });
    await world.scan();
    expect(await uncounted()).toEqual(['CLAUDE.md']);
  });

  test('says how each harness comes by each memory', async () => {
    const world = await worldWith({
      'CLAUDE.md': '- Use tabs.\n- Use zod.\n',
      'AGENTS.md': '- Use tabs.\n- Use pnpm.\n',
      '~/.codex/config.toml': 'project_doc_max_bytes = 14\n',
    });
    await world.add('Deploy on Mondays.');
    expect(await matrix(world)).toEqual({
      total: 4,
      'Use tabs.': 'start start start start',
      'Use zod.': 'start no no no',
      'Use pnpm.': 'no cut-off start start',
      'Deploy on Mondays.': 'no no no no',
    });
    expect(await matrix(world, { isUneven: true })).not.toHaveProperty(['Use tabs.']);
    expect(await matrix(world, { isUneven: true, limit: 1 })).toEqual({
      total: 3,
      'Deploy on Mondays.': 'no no no no',
    });

    const mcpServers = { memoscope: { command: 'memoscope', args: ['mcp'] } };
    world.write({ '~/.claude.json': JSON.stringify({ mcpServers }) });
    expect(await matrix(world, { isUneven: true })).toMatchObject({
      'Deploy on Mondays.': 'store no no no',
    });
  });
});
