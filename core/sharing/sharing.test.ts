import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hookedSession } from '../testing/hooks.ts';
import { worldWith } from '../testing/world.ts';

const RULE = '- Install with pnpm.\n';

test('a copy is the same memory, so one correction fixes both, and undo takes the new file away', async () => {
  const world = await worldWith({ 'CLAUDE.md': RULE });
  const { id } = await world.find('pnpm');
  expect((await world.run('shareOptions', { id })).files).toMatchObject([
    { path: 'AGENTS.md', isNew: true },
  ]);
  const { action } = await world.run('share', { id, harness: 'codex' });
  expect([await world.texts(), await world.inbox()]).toEqual([['Install with pnpm.'], []]);

  await world.run('correct', { id, text: 'Install with bun.' });
  expect([world.read('CLAUDE.md'), world.read('AGENTS.md')]).toEqual(
    Array(2).fill('- Install with bun.\n'),
  );
  await world.run('undo', {});
  await world.run('undo', { action: action! });
  expect([world.read('CLAUDE.md'), existsSync(world.path('AGENTS.md'))]).toEqual([RULE, false]);
  expect(await world.run('verify', {})).toMatchObject({ ok: true });
});

test('a rule for a folder stays in that folder', async () => {
  const world = await worldWith({ 'web/CLAUDE.md': RULE });
  await world.run('share', { id: (await world.find('pnpm')).id, harness: 'codex' });
  expect(world.read('web/AGENTS.md')).toBe(RULE);
});

test('a heading that forbids goes along, into a file and into a hook', async () => {
  const world = await worldWith({ 'CLAUDE.md': '## Never do\n\n- Push to main.\n' });
  expect(await hookedSession(world, 'codex').prompt('Push this to main.')).toContain(
    'under “Never do”: Push',
  );
  await world.run('share', { id: (await world.find('Push')).id, scope: 'personal' });
  expect(world.read('~/.claude/CLAUDE.md')).toBe('## Never do\n\n- Push to main.\n');
});

test('no file is made that switches another off', async () => {
  const world = await worldWith({ 'AGENTS.md': '- Be brief.\n' });
  const { id } = await world.add('Deploy on Mondays.');
  await expect(world.add('Ship it.', { to: 'CLAUDE.local.md' })).rejects.toThrow(
    'stop Claude Code',
  );
  await world.run('share', { id, harness: 'claude-code' });
  expect(world.read('AGENTS.md')).toContain('Mondays');
  expect(existsSync(world.path('CLAUDE.md'))).toBe(false);

  world.write({ 'web/AGENTS.md': RULE });
  await world.scan();
  const nested = { id: (await world.find('pnpm')).id, harness: 'claude-code' };
  await expect(world.run('share', nested)).rejects.toThrow('stop Claude Code');

  const above = await worldWith({ 'web/AGENTS.md': RULE });
  const atRoot = { id: (await above.add('Deploy on Mondays.')).id, harness: 'claude-code' };
  await expect(above.run('share', atRoot)).rejects.toThrow('from reading web/AGENTS.md');
});

test.each(['', 'web/'])(
  'Codex gets a file of its own where AGENTS.md would hide %sCLAUDE.md',
  async (folder) => {
    const world = await worldWith({ [`${folder}CLAUDE.md`]: `- Be brief.\n${RULE}` });
    const { id } = await world.find('pnpm');
    const harm = expect.stringContaining(`stop OpenCode from reading ${folder}CLAUDE.md`);
    expect(await world.run('shareOptions', { id })).toMatchObject({
      files: [{ path: `${folder}AGENTS.override.md`, note: harm }],
      refused: expect.arrayContaining([{ harness: { id: 'cursor', name: 'Cursor' }, cause: harm }]),
    });
    for (const each of [id, (await world.find('brief')).id])
      await world.run('share', { id: each, harness: 'codex' });
    expect(world.read(`${folder}AGENTS.override.md`)).toBe(`${RULE}- Be brief.\n`);
    expect(existsSync(world.path(`${folder}AGENTS.md`))).toBe(false);
  },
);

test('AGENTS.md is made where OpenCode is told to read CLAUDE.md as well', async () => {
  const world = await worldWith({
    'CLAUDE.md': `- Be brief.\n${RULE}`,
    'opencode.json': '{ "instructions": ["CLAUDE.md"] }',
  });
  await world.run('share', { id: (await world.find('pnpm')).id, harness: 'codex' });
  expect(world.read('AGENTS.md')).toBe(RULE);
});

test('a memory is private if it is only in local, ignored or personal files', async () => {
  const files = {
    '.gitignore': '.cursorrules\n',
    'CLAUDE.md': RULE,
    'CLAUDE.local.md': '- My sandbox is staging-7.\n',
    '.cursorrules': '- My editor is dark.\n',
    '~/.claude/CLAUDE.md': '- Be kind.\n',
  };
  const world = await worldWith(files, { isRepository: true });
  const privateFileOf = async (words: string) =>
    (await world.run('shareOptions', { id: (await world.find(words)).id })).privateFile;
  expect(await Promise.all(['pnpm', 'sandbox', 'editor', 'kind'].map(privateFileOf))).toEqual([
    null,
    'CLAUDE.local.md',
    '.cursorrules',
    world.path('~/.claude/CLAUDE.md'),
  ]);
});

test('a move to personal and back follows in the files, and can be undone', async () => {
  const world = await worldWith({
    'CLAUDE.md': `- Be brief.\n${RULE}`,
    '~/.claude/CLAUDE.md': '- Be kind.\n',
  });
  const files = () => [world.read('CLAUDE.md'), world.read('~/.claude/CLAUDE.md')];
  const before = files();
  await world.run('share', { id: (await world.find('pnpm')).id, scope: 'personal' });
  expect(files()).toEqual(['- Be brief.\n', `- Be kind.\n${RULE}`]);
  const moved = await world.find('pnpm');
  expect(moved).toMatchObject({ scope: { id: 'personal' }, status: 'approved' });
  expect((await world.show(moved.id)).timeline[0]?.summary).toBe('moved it here from shop');

  await world.run('share', { id: moved.id, scope: world.scope() });
  expect(files()).toEqual(before);
  await world.run('undo', {});
  await world.run('undo', {});
  expect(files()).toEqual(before);
  expect(await world.texts()).toEqual(['Be brief.', 'Be kind.', 'Install with pnpm.']);
  expect([await world.inbox(), (await world.run('verify', {})).ok]).toEqual([[], true]);
});

test('a memory of the store moves within the store', async () => {
  const world = await worldWith();
  const { id } = await world.add('Answers should be short.', { name: 'length' });
  await world.run('share', { id, scope: 'personal' });
  expect(await world.list()).toMatchObject([
    { name: 'length', scope: { id: 'personal' }, file: null },
  ]);
  await world.run('undo', {});
  expect(await world.list()).toMatchObject([{ id }]);
});

test('a move names the harnesses that lose the memory', async () => {
  const world = await worldWith({ 'AGENTS.md': RULE });
  const move = { id: (await world.find('pnpm')).id, scope: 'personal' };
  const { warning } = await world.run('previewShare', move);
  expect(warning).toMatch(/^Codex and Cursor lose this memory/);
  expect(await world.run('share', move)).toMatchObject({ warning });
});

test('a topic that two checkouts have is moved with its own index line alone', async () => {
  const index = '.claude/memory/MEMORY.md';
  const world = await worldWith(
    {
      [index]: '- [Style](style.md) — how we write\n- Be kind.\n',
      '.claude/memory/style.md': '---\nname: Style\n---\n\nWrite short sentences.\n',
      '../home/.claude/CLAUDE.md': '- Answer in English.\n',
    },
    { isRepository: true },
  );
  world.git('worktree', 'add', '--quiet', '../side');
  await world.scan();
  const { id } = await world.find('Write short');
  await world.run('share', { id, scope: 'personal' });
  expect([world.read(index), world.read(`../side/${index}`)]).toEqual([
    '- Be kind.\n',
    '- Be kind.\n',
  ]);
});

test("a table's row moves with its header", async () => {
  const world = await worldWith({
    'CLAUDE.md': '| Never run | Use instead |\n|---|---|\n| npm install | pnpm add |\n',
  });
  await world.run('share', { id: (await world.find('npm install')).id, scope: 'personal' });
  expect(world.read('../home/.claude/CLAUDE.md')).toBe(
    '## Never run | Use instead\n\n- npm install | pnpm add\n',
  );
});

test('a topic that is read on demand moves into a file, unless its index line has notes', async () => {
  const [index, line] = ['.claude/memory/MEMORY.md', '- [Style](style.md) — how we write\n'];
  const world = await worldWith({
    'CLAUDE.md': RULE,
    [index]: `${line}  - Ask about headings.\n`,
    '.claude/memory/style.md': 'Write short sentences.\n',
  });
  const move = { id: (await world.find('Write short')).id, scope: 'personal' };
  await expect(world.run('share', move)).rejects.toThrow('has notes under its line');
  world.write({ [index]: line });
  await world.run('share', move);
  expect(world.read('../home/.claude/CLAUDE.md')).toContain('Write short sentences.');
});

test('a move into a project whose CLAUDE.md imports AGENTS.md writes one file', async () => {
  const world = await worldWith({
    'CLAUDE.md': '@AGENTS.md\n',
    'AGENTS.md': '- Be kind.\n',
    '../home/.claude/CLAUDE.md': RULE,
  });
  await world.run('share', { id: (await world.find('pnpm')).id, scope: world.scope() });
  expect([world.read('CLAUDE.md'), world.read('AGENTS.md')]).toEqual([
    '@AGENTS.md\n',
    `- Be kind.\n${RULE}`,
  ]);
});
