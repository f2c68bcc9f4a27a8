import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { healthWorld } from '../../testing/health.ts';

const [TABS, PNPM] = ['- Use tabs.\n', '- 用 pnpm 安装。\n'];

async function unreadIn(files: Record<string, string | Buffer>) {
  const world = await healthWorld(files);
  return (await world.found('not-loaded')).map(({ file }) => file?.path);
}

test.each([
  ['CLAUDE.md', 'AGENTS.md', 'CLAUDE.md', `@AGENTS.md\n\n${TABS}`],
  ['.claude/CLAUDE.md', 'AGENTS.md', '.claude/CLAUDE.md', `@../AGENTS.md\n\n${TABS}`],
  ['CLAUDE.md', 'web/AGENTS.md', 'web/CLAUDE.md', '@AGENTS.md\n'],
])('%s hides %s until it is imported', async (hider, hidden, importer, text) => {
  const world = await healthWorld({ [hider]: TABS, [hidden]: PNPM });
  expect(await world.found('not-loaded')).toMatchObject([{ file: { path: hidden } }]);
  await world.fix('not-loaded');
  expect(world.read(importer)).toBe(text);
  expect(await world.found('not-loaded')).toEqual([]);
});

test.each<Record<string, string>>([
  { 'CLAUDE.md': TABS + PNPM, 'AGENTS.md': PNPM },
  { 'CLAUDE.md': TABS, 'AGENTS.md': 'See CLAUDE.md.\n' },
  { 'CLAUDE.md': '先读 AGENTS.md。\n', 'AGENTS.md': PNPM },
  { 'CLAUDE.md': TABS, 'AGENTS.md': PNPM, '.codex/config.toml': '' },
  { 'docs/memory/lessons.md': TABS },
  { 'AGENTS.md': 'Read web/docs/memory/notes.md.\n', 'web/docs/memory/notes.md': TABS },
  { 'web/CLAUDE.md': 'Keep notes in docs/memory/.\n', 'web/docs/memory/lessons.md': TABS },
  { 'CLAUDE.md': 'Follow .cursor/rules/a.md\n', '.cursor/rules/a.md': TABS },
  { 'rules/react.mdc': TABS, '.cursor/rules/README.md': PNPM },
  { '.cursor/rules/a.mdc': TABS, 'templates/b.mdc': PNPM, 'source/a.mdc': TABS },
])('nothing is lost in %j', async (files) => {
  expect(await unreadIn(files)).toEqual([]);
});

test('a link is not hidden by its own target', async () => {
  const world = await healthWorld({ 'AGENTS.md': TABS });
  symlinkSync('AGENTS.md', world.path('CLAUDE.md'));
  expect(await world.found('not-loaded')).toEqual([]);
});

test.each<[string, Record<string, string>]>([
  ['AGENTS.md', { 'CLAUDE.local.md': PNPM, '.codex/config.toml': '' }],
  ['AGENTS.md', { 'AGENTS.override.md': PNPM }],
  ['AGENTS.md', { 'CLAUDE.md': PNPM, '.cursor/mcp.json': '{}' }],
  ['.claude/rules/style.txt', {}],
  ['web/docs/memory/notes.md', { 'CLAUDE.md': '把经验写入 docs/memory/。\n' }],
  ['web/docs/memory/notes.md', { 'AGENTS.md': PNPM }],
  ['web/docs/memory/notes.md', {}],
  ['.cursor/rules/style.md', {}],
  ['.cursor/style.mdc', {}],
  ['rules/style.mdc', { '.cursor/rules/a.mdc': PNPM }],
  ['.github/instructions/style.md', {}],
  ['.claude/CLAUDE.local.md', {}],
])('%s is not loaded beside %j', async (path, others) => {
  expect(await unreadIn({ [path]: TABS, ...others })).toEqual([path]);
});

test('other encodings are not read', async () => {
  const files = {
    'CLAUDE.md': Buffer.from(`\ufeff${TABS}`, 'utf16le'),
    'GEMINI.md': Buffer.from([0xd3, 0xc3, 0xb7, 0xd6]),
  };
  expect(await unreadIn(files)).toEqual(['CLAUDE.md', 'GEMINI.md']);
});

test('an orphaned topic gets its index line', async () => {
  const index = '- [Tests](tests.md) — how to run them';
  const world = await healthWorld({
    '.claude/memory/MEMORY.md': index,
    '.claude/memory/tests.md': 'Run them with vitest. See [[mocks]].\n',
    '.claude/memory/mocks.md': 'Mock only the network.\n',
    '.claude/memory/部署.md': '---\nname: 部署\ndescription: 周一发布\n---\n先跑迁移。\n',
  });
  expect(await world.found('not-loaded')).toHaveLength(1);
  await world.fix('not-loaded');
  expect(world.read('.claude/memory/MEMORY.md').trimEnd()).toBe(
    `${index}\n- [部署](部署.md) — 周一发布`,
  );
  expect(await world.found('not-loaded')).toEqual([]);
});

test('strays that name each other are still strays', async () => {
  const files = { 'web/docs/memory/a.md': 'See b.md.\n', 'web/docs/memory/b.md': 'See a.md.\n' };
  expect(await unreadIn(files)).toEqual(Object.keys(files));
});
