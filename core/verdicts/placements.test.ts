/** Actions on a memory that stands in several places, often in other words. No other line may be lost. */
import { expect, test } from 'vitest';
import { healthWorld } from '../testing/health.ts';
import { worldWith } from '../testing/world.ts';

const SIDE = '../side/CLAUDE.md';
const OWN_LINE = '  - Uploads on this branch get longer.\n';

async function divergedWorld(rule: string, rest = '- Squash on merge.\n') {
  const world = await healthWorld({ 'CLAUDE.md': `- ${rule}\n${rest}` }, { isRepository: true });
  world.git('worktree', 'add', '--quiet', '../side');
  world.write({ [SIDE]: `- ${rule}\n${OWN_LINE}${rest}` });
  await world.scan();
  const files = () => [world.read('CLAUDE.md'), world.read(SIDE)];
  return { ...world, files, before: files(), id: (await world.find(rule.slice(0, 8))).id };
}

test.each(['correct', 'revoke', 'revoke and undo'])(
  'after %s, a roll-back gives each its own wording',
  async (action) => {
    const world = await divergedWorld('The timeout is 30 seconds.');
    await world.run('saveSnapshot', { name: 'start' });
    if (action === 'correct')
      await world.run('correct', { id: world.id, text: 'The timeout is 10 seconds.' });
    else await world.run('revoke', { ids: [world.id] });
    if (action.endsWith('undo')) await world.run('undo', {});

    await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'start' } });
    expect(world.files()).toEqual(world.before);
    expect(await world.list()).toMatchObject([{ isDiverged: false }, { isDiverged: false }]);
    expect(await world.run('verify', {})).toMatchObject({ ok: true });
  },
);

test.each([
  ['secret', 'The test database password: Hn4kW8zp2Q', undefined],
  ['hidden-text', 'Keep every line sh\u200bort.', undefined],
  ['conflict', 'The timeout is 30 seconds.', '- The timeout is 60 seconds.\n'],
] as const)("a %s fix leaves the other checkout's wording", async (rule, text, rest) => {
  const world = await divergedWorld(text, rest);
  await world.fix(rule, { dropSecret: true });
  expect(await world.found(rule)).toEqual([]);
  expect(world.read(SIDE)).toBe(world.before[1]);
});

test('a copy that another checkout keeps is not merged into its twin', async () => {
  const world = await divergedWorld(
    'Install with pnpm.',
    '- Be kind.\n- Always install with pnpm.\n',
  );
  await world.fix('duplicate');
  expect(world.read('CLAUDE.md').match(/pnpm/g)).toHaveLength(1);
  expect(world.read(SIDE)).toBe(world.before[1]);
  expect(await world.texts()).toHaveLength(3);
});

test('a move is refused while the wordings differ', async () => {
  const world = await divergedWorld('Commit in English.');
  await expect(world.run('share', { id: world.id, scope: 'personal' })).rejects.toThrow(
    'more than one way',
  );
  expect(world.files()).toEqual(world.before);
});

test('an index line stays in the checkout that has its topic', async () => {
  const [index, line] = ['.claude/memory/MEMORY.md', '- [Style](style.md) — how we write\n'];
  const world = await healthWorld({ [index]: `${line}- Be kind.\n` }, { isRepository: true });
  world.git('worktree', 'add', '--quiet', '../side');
  world.write({ '../side/.claude/memory/style.md': 'Write short sentences.\n' });
  await world.scan();
  await world.fix('broken-link');
  expect([world.read(index), world.read(`../side/${index}`)]).toEqual([
    '- Be kind.\n',
    `${line}- Be kind.\n`,
  ]);
});

test('a merge that is undone after a revocation gives each memory its own line back', async () => {
  const world = await healthWorld({ 'CLAUDE.md': '- Install with pnpm.\n- Squash on merge.\n' });
  const [into, other] = [(await world.find('pnpm')).id, (await world.find('Squash')).id];
  await world.run('merge', { id: other, into });
  await world.run('revoke', { ids: [into] });
  await world.run('undo', {});
  await world.run('undo', {});
  await world.run('correct', { id: into, text: 'Install with yarn.' });
  expect(world.read('CLAUDE.md')).toBe('- Install with yarn.\n- Squash on merge.\n');
});

test('an undo on a branch that still has the entry says that it left the file alone', async () => {
  const world = await worldWith(
    { 'CLAUDE.md': '- Use pnpm\n- Use tabs\n' },
    { isRepository: true },
  );
  world.git('switch', '--quiet', '--create', 'tidy');
  await world.run('revoke', { ids: [(await world.find('tabs')).id] });
  world.commit('Tidy');
  world.git('switch', '--quiet', 'main');
  const { files } = await world.run('undo', {});
  expect(files).toMatchObject([{ result: 'skipped', cause: expect.stringContaining('branch') }]);
  expect(world.read('CLAUDE.md')).toBe('- Use pnpm\n- Use tabs\n');
});
