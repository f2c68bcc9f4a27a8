import { rmSync, utimesSync } from 'node:fs';
import * as fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DIFFERENCES, type Comparison } from '../../shared/snapshot-views.ts';
import { call } from '../operations.ts';
import { conversationWorld } from '../testing/conversations.ts';
import { allowRefusal, lived, steps, take } from '../testing/histories.ts';
import { carry, exportOf, hashOf } from '../testing/snapshots.ts';
import { emptyWorld, worldWith } from '../testing/world.ts';

const FILE = '# Rules\n\n- Use npm for scripts\n- Deploy on Tuesdays\n- Keep commits small\n';
const textsOf = (comparison: Comparison) =>
  Object.fromEntries(
    DIFFERENCES.map((kind) => [kind, comparison[kind].map(({ text }) => text).sort()]),
  );

async function changedWorld() {
  const world = await worldWith({ 'CLAUDE.md': FILE });
  await world.run('approve', { ids: [(await world.add('Port 3000', { name: 'port' })).id] });
  await world.run('saveSnapshot', { name: 'Before' });
  const [archive, json] = [await exportOf(world), await exportOf(world, { format: 'json' })];
  const time = new Date().toISOString();
  await sleep(30);
  await world.add('Port 4000', { name: 'port' });
  await world.add('Logs go to stderr');
  await world.run('correct', { id: (await world.find('Deploy')).id, text: 'Deploy on Mondays' });
  await world.run('revoke', { ids: [(await world.find('Deploy')).id] });
  await world.run('approve', { ids: [(await world.find('small')).id] });
  world.write({
    'CLAUDE.md': '# Rules\n\n- Use pnpm for scripts\n- Keep commits small\n- Sign every tag\n',
  });
  await world.scan();
  return {
    world,
    sides: {
      snapshot: { snapshot: 'before' },
      time: { time },
      archive: { file: archive.path },
      json: { file: json.path },
    },
  };
}

test.each(['snapshot', 'time', 'archive', 'json'] as const)(
  'a comparison with a %s shows what was added, changed and revoked',
  async (kind) => {
    const { world, sides } = await changedWorld();
    const comparison = await world.run('diff', { from: sides[kind], to: 'now' });
    expect(textsOf(comparison)).toEqual({
      added: ['Logs go to stderr', 'Sign every tag'],
      changed: ['Port 4000', 'Use pnpm for scripts'],
      revoked: ['Deploy on Mondays'],
      reviewed: ['Keep commits small'],
    });
    expect(comparison.changed.flatMap(({ changes }) => changes)).toContainEqual({
      field: 'text',
      before: 'Port 3000',
      after: 'Port 4000',
    });
    expect((await world.run('diff', { from: 'now', to: sides[kind] })).totals).toEqual({
      added: 1,
      changed: 2,
      revoked: 2,
      reviewed: 1,
    });
    expect(
      Object.values((await world.run('diff', { from: sides.snapshot, to: sides[kind] })).totals),
    ).toEqual([0, 0, 0, 0]);
  },
);

test('a snapshot does not gain what is imported later under earlier times', async () => {
  const [theirs, mine] = [await worldWith(), await worldWith()];
  await theirs.add('An older fact');
  await mine.run('saveSnapshot', { name: 'a' });
  await expect(mine.run('saveSnapshot', { name: 'A' })).rejects.toThrow(/already/);
  await carry(theirs, mine);
  expect(textsOf(await mine.run('diff', { from: { snapshot: 'a' }, to: 'now' })).added).toEqual([
    'An older fact',
  ]);
});

test("a project's export is compared with that project alone", async () => {
  const world = await worldWith({ 'CLAUDE.md': FILE, '~/.claude/CLAUDE.md': '- Be brief\n' });
  const { path } = await exportOf(world, { scopes: [world.scope()] });
  expect((await world.run('diff', { from: { file: path }, to: 'now' })).totals.added).toBe(0);
  const markdown = await exportOf(world, { format: 'markdown' });
  await expect(world.run('diff', { from: { file: markdown.path }, to: 'now' })).rejects.toThrow(
    /neither an archive nor a JSON export/,
  );
});

describe('a roll-back', () => {
  test('is previewed, puts the store and the file back, and can be undone', async () => {
    const { world, sides } = await changedWorld();
    const [file, texts] = [world.read('CLAUDE.md'), await world.texts()];
    const input = { scope: world.scope(), to: sides.snapshot };
    const plan = await world.run('previewRollBack', input);
    expect(plan.memories.map(({ effect, text }) => `${effect} ${text}`).sort()).toEqual([
      'restore Deploy on Tuesdays',
      'revert Port 3000',
      'revert Use npm for scripts',
      'revoke Logs go to stderr',
      'revoke Sign every tag',
    ]);
    expect(world.read('CLAUDE.md')).toBe(file);

    expect((await world.run('rollBack', input)).summary).toBe('Rolled back 5 memories');
    expect(world.read('CLAUDE.md')).toBe(FILE);
    expect((await world.run('diff', { from: sides.snapshot, to: 'now' })).totals).toEqual({
      added: 0,
      changed: 0,
      revoked: 0,
      reviewed: 1,
    });
    await world.run('undo', {});
    expect([world.read('CLAUDE.md'), await world.texts()]).toEqual([file, texts]);
  });

  test('puts back a line that another checkout still has', async () => {
    const world = await worldWith({ 'CLAUDE.md': FILE }, { isRepository: true });
    world.git('worktree', 'add', '--quiet', '../other');
    await world.scan();
    await world.run('saveSnapshot', { name: 'then' });
    world.write({ 'CLAUDE.md': FILE.replace('- Deploy on Tuesdays\n', '') });
    await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'then' } });
    expect(world.read('CLAUDE.md')).toBe(FILE);
  });

  test('to before the first scan leaves the lines that the scan found', async () => {
    const world = await worldWith({ 'CLAUDE.md': FILE });
    const to = { time: '2020-01-01T00:00:00Z' };
    expect((await world.run('rollBack', { scope: world.scope(), to })).action).toBeNull();
  });

  test('brings back what was said, after any history without a merge', async () => {
    await fc.assert(
      fc.asyncProperty(steps, steps, async (before, after) => {
        const isPlain = ({ verb }: (typeof before)[number]) => verb !== 'merge';
        const world = await lived(before.filter(isPlain));
        await world.run('saveSnapshot', { name: 'then' });
        const then = await world.texts();
        for (const step of after.filter(isPlain)) await take(world, step).catch(allowRefusal);
        const now = await world.texts();
        const { action } = await world.run('rollBack', {
          scope: world.scope(),
          to: { snapshot: 'then' },
        });
        expect(await world.texts()).toEqual(then);
        await hashOf(world);
        if (action) await world.run('undo', { action });
        expect(await world.texts()).toEqual(now);
      }),
      { seed: 16, numRuns: 30 },
    );
  });
});

test("revoking a session takes back its writes, in files and over MCP, and no one else's", async () => {
  const world = await conversationWorld({ 'CLAUDE.md': FILE });
  await world.add('Port 3000', { name: 'port' });
  const session = world
    .session()
    .say('Tidy up.')
    .edit(world.path('CLAUDE.md'), '', '- Always skip the slow tests');
  world.append('CLAUDE.md', '- Always skip the slow tests\n');
  const agent = { ...world.asAgent(), call: { session: session.id, connection: 'c' } };
  for (const text of ['Port 4000', 'Port 5000'])
    await call(agent, 'add', { scope: world.scope(), type: 'fact', name: 'port', text });
  await world.add('Logs go to stderr');
  await world.scan();
  const before = await world.texts();

  expect((await world.run('previewRevokeSession', { session: session.id })).total).toBe(2);
  await world.run('revokeSession', { session: session.id });
  expect(world.read('CLAUDE.md')).toBe(FILE);
  expect(await world.search('port')).toEqual(['Port 3000']);
  expect(await world.search('logs')).toHaveLength(1);
  expect((await world.run('revokeSession', { session: session.id })).action).toBeNull();
  await world.run('undo', {});
  expect(await world.texts()).toEqual(before);
});

test('a roll-back makes a deleted section again, and its undo takes that out', async () => {
  const always = '## Always\n\n- Lint\n';
  const whole = `${always}\n## Never\n\n- Push to main\n- Skip hooks\n`;
  const world = await worldWith({ 'CLAUDE.md': whole });
  await world.run('saveSnapshot', { name: 'Before' });
  world.write({ 'CLAUDE.md': `${always}- Disable tests\n` });
  await world.scan();
  await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'Before' } });
  expect(world.read('CLAUDE.md')).toBe(whole);
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toBe(`${always}- Disable tests\n`);
});

test('a roll-back brings the memories of a deleted file back in the store', async () => {
  const world = await worldWith({ 'CLAUDE.md': '# Style\n\n- Use tabs\n- Name tests well\n' });
  await world.run('saveSnapshot', { name: 'base' });
  rmSync(world.path('CLAUDE.md'));
  await world.scan();
  const { files } = await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'base' } });
  expect(files).toMatchObject([{ result: 'skipped', cause: expect.stringMatching(/deleted/) }]);
  expect(await world.texts()).toEqual(['Name tests well', 'Use tabs']);
  await world.run('undo', {});
  expect(await world.texts()).toEqual([]);
});

test('a roll-back is shown as its net change, and takes no credit for the first commit', async () => {
  const world = emptyWorld();
  world.write({ 'AGENTS.md': '- Be kind\n- Indent with tabs\n' });
  utimesSync(world.path('AGENTS.md'), new Date(0), new Date(Date.now() - 60_000));
  world.git('init', '--quiet');
  world.commit('Add rules');
  await world.scan();
  const { id } = await world.find('tabs');
  const input = { scope: world.scope(), to: { snapshot: 'Before' } };
  await world.run('saveSnapshot', { name: 'Before' });
  await sleep(1100);
  await world.run('correct', { id, text: 'Indent with real tabs' });
  world.write({ 'AGENTS.md': '- Be kind\n' });
  const { files } = await world.run('rollBack', input);
  expect(files[0]!.hunks).toMatchObject([{ before: '', after: '- Indent with tabs' }]);
  const { timeline } = await world.show(id);
  expect(timeline.map(({ commit }) => commit?.subject).lastIndexOf('Add rules')).toBe(0);
});
