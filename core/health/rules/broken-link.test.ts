import { expect, test } from 'vitest';
import { healthWorld } from '../../testing/health.ts';

test('what only looks like an import is none', async () => {
  const world = await healthWorld({
    'CLAUDE.md': [
      '- Install @types/node and @vue/runtime.js, and ask @ann or ann@example.md.',
      '- Mark routes with @app.route, and import from @/lib/db.ts. 联系@张三。',
      '- Write `@gone.md` or @path/to/file.md or @docs/*.md to import.',
      '- See @docs/a.md, and @~/.claude/mine.md too. 也见@docs/a.md',
      '\n```\n@gone.md\n```\n\n<!-- @gone.md -->\n',
    ].join('\n'),
    'docs/a.md': 'Use tabs.\n',
    'web/AGENTS.override.md': 'Codex has no imports: @gone.md\n',
  });
  expect(await world.found('broken-link')).toEqual([]);
});

test.each([
  ['- 风格参见@docs/a.md\n', '- 风格参见 @docs/a.md\n'],
  ['- 风格参见 @docs/a.md。然后开始。\n', '- 风格参见 @docs/a.md 。然后开始。\n'],
  ['@docs/a.md。\n', '@docs/a.md 。\n'],
  ['- Use pnpm.\n\n@gone.md\n', '- Use pnpm.\n\n'],
])('%j is mended', async (before, after) => {
  const world = await healthWorld({ 'CLAUDE.md': before, 'docs/a.md': 'Use tabs.\n' });
  await world.fix('broken-link');
  expect(world.read('CLAUDE.md')).toBe(after);
  expect(await world.found('broken-link')).toEqual([]);
});

test('an import is relative to its own file', async () => {
  const world = await healthWorld({
    'CLAUDE.md': '@docs/a.md\n',
    'docs/a.md': 'Also read @docs/b.md first.\n',
    'docs/b.md': 'Use tabs.\n',
  });
  expect(await world.messages('broken-link')).toEqual(['The import `@docs/b.md` leads nowhere.']);
  await world.fix('broken-link');
  expect(world.read('docs/a.md')).toBe('Also read @b.md first.\n');
});

test('an index line whose file is gone is removed', async () => {
  const kept = '- [Tests](tests.md) — how to run them\n- [Site](https://example.com/a.md)\n';
  const world = await healthWorld({
    '.claude/memory/MEMORY.md': `${kept}- [部署](部署.md) — 步骤\n`,
    '.claude/memory/tests.md': 'Run them with vitest.\n',
  });
  expect(await world.found('broken-link')).toMatchObject([{ file: { line: 3 } }]);
  await world.fix('broken-link');
  expect(world.read('.claude/memory/MEMORY.md')).toBe(kept);
});

test('an import follows its file through a rename', async () => {
  const files = { 'CLAUDE.md': '@docs/guide.md\n', 'docs/guide.md': '- Sign every commit.\n' };
  const world = await healthWorld(files, { isRepository: true });
  world.git('mv', 'docs/guide.md', 'docs/handbook.md');
  world.commit('Rename');
  await world.fix('broken-link');
  expect(world.read('CLAUDE.md')).toBe('@docs/handbook.md\n');
});
