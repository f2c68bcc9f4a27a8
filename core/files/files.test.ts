import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { emptyWorld, worldWith } from '../testing/world.ts';
import { syncCheckout } from './sync.ts';
import { checkoutAt } from '../projects/checkouts.ts';

describe('an entry keeps its identity', () => {
  const LINE = '- Retry a failed gateway call at most 3 times.\n';
  test.each<[string, Record<string, string>[]]>([
    [
      'when reworded',
      [{ 'CLAUDE.md': '- Other\n- Retry failed gateway calls at most 5 times.\n' }],
    ],
    ['when moved under another heading', [{ 'CLAUDE.md': `- Other\n\n## Gateway\n\n${LINE}` }]],
    ['when moved to another file', [{ 'CLAUDE.md': '- Other\n', 'docs/memory/lessons.md': LINE }]],
    [
      'when cut, saved, and pasted elsewhere',
      [{ 'CLAUDE.md': '- Other\n' }, { 'AGENTS.md': LINE }],
    ],
  ])('%s', async (_, saves) => {
    const world = await worldWith({ 'CLAUDE.md': `${LINE}- Other\n` });
    const { id } = await world.find('Retry');
    for (const files of saves) {
      world.write(files);
      await world.scan();
    }
    expect((await world.find('Retry')).id).toBe(id);
    expect(await world.texts('removed')).toEqual([]);
  });

  test('when its file is renamed, which is not news', async () => {
    const world = await worldWith({ 'CLAUDE.md': LINE });
    const { id } = await world.find('Retry');
    await world.run('approve', { ids: [id] });
    fs.renameSync(world.path('CLAUDE.md'), world.path('AGENTS.md'));
    await world.scan();
    expect(await world.list()).toMatchObject([
      { id, status: 'approved', file: { path: 'AGENTS.md' } },
    ]);
    expect(await world.inbox()).toEqual([]);
  });

  test('when it is short, and its neighbour goes in the same save', async () => {
    const table = '| Service | Port |\n|-|-|\n| web | 3000 |\n| worker | 3001 |\n';
    const world = await worldWith({ 'CLAUDE.md': `- Ask first.\n\n${table}` });
    const { id } = await world.find('web');
    world.write({ 'CLAUDE.md': table.replace('3000', '3100') });
    await world.scan();
    expect((await world.find('3100')).id).toBe(id);
  });

  test('but does not lend it to something else in its place', async () => {
    const world = await worldWith({ 'CLAUDE.md': LINE });
    world.write({ 'CLAUDE.md': '- Deploy on Tuesdays.\n' });
    await world.scan();
    expect(await world.texts('removed')).toEqual([LINE.slice(2, -1)]);
  });
});

test('an edit that is reverted leaves no news, and the approval stands', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Port is 80\n' });
  await world.run('approve', { ids: [(await world.find('Port')).id] });
  world.write({ 'CLAUDE.md': '- Port is 81\n- New line\n' });
  await world.scan();
  expect(await world.inbox()).toMatchObject([
    { label: '2 edits to CLAUDE.md, since your verdict' },
  ]);
  world.write({ 'CLAUDE.md': '- Port is 80\n' });
  await world.scan();
  expect([await world.inbox(), await world.texts('approved')]).toEqual([[], ['Port is 80']]);
});

test('several scanners at once record a change once', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' }, { isRepository: true });
  world.append('CLAUDE.md', '- Two\n');
  const { id } = checkoutAt(world.store, world.project)!;
  await Promise.all([1, 2, 3].map(() => syncCheckout(world.context, id)));
  expect((await world.show((await world.find('Two')).id)).timeline).toHaveLength(1);
});

describe('history from git', () => {
  async function withPast() {
    const world = emptyWorld();
    world.git('init', '--quiet');
    world.write({
      'AGENTS.md':
        '# Rules\n\n- Install with npm only.\n- Cache sessions in Redis.\n- Keep amounts in cents.\n',
    });
    world.commit('Add rules', '2025-01-10T09:00:00Z');
    world.git('mv', 'AGENTS.md', 'CLAUDE.md');
    world.commit('Rename', '2025-02-10T09:00:00Z');
    world.write({
      'CLAUDE.md': '# Rules\n\n- Install with pnpm only.\n- Keep amounts in cents.\n',
    });
    world.commit('Switch to pnpm', '2025-03-10T09:00:00Z');
    await world.scan();
    return world;
  }

  test('reaches back before the first scan, across a rename, with commit and author', async () => {
    const world = await withPast();
    const memory = await world.show((await world.find('pnpm')).id);
    expect(
      memory.timeline.map(({ time, actor, commit, after }) => [
        time,
        actor.name,
        commit?.subject,
        after.text,
      ]),
    ).toEqual([
      ['2025-01-10T09:00:00.000Z', 'Test Author', 'Add rules', 'Install with npm only.'],
      ['2025-03-10T09:00:00.000Z', 'Test Author', 'Switch to pnpm', 'Install with pnpm only.'],
    ]);
    expect(memory).toMatchObject({
      createdAt: '2025-01-10T09:00:00.000Z',
      updatedAt: '2025-03-10T09:00:00.000Z',
    });
    expect(memory.provenance.chain.map(({ kind }) => kind)).toEqual(['commit', 'commit']);
    expect([await world.texts('removed'), await world.inbox()]).toEqual([
      ['Cache sessions in Redis.'],
      [],
    ]);
  });

  test('gives the memories of a past moment', async () => {
    const { memories } = await (await withPast()).run('list', { asOf: '2025-02-01T00:00:00Z' });
    expect(memories.map(({ text }) => text).sort()).toEqual([
      'Cache sessions in Redis.',
      'Install with npm only.',
      'Keep amounts in cents.',
    ]);
  });

  test('links a later commit to the edit that was seen, and leaves its author unknown', async () => {
    const world = await withPast();
    world.append('CLAUDE.md', '- Never push to main.\n');
    await world.scan();
    world.commit('Save the rule');
    await world.scan();
    expect((await world.show((await world.find('push')).id)).timeline).toMatchObject([
      { kind: 'wrote', actor: { kind: 'unknown' }, commit: { subject: 'Save the rule' } },
    ]);
  });

  test('takes a committed correction for a change, and undoes it after a branch switch', async () => {
    const world = await withPast();
    world.git('branch', 'old');
    const { id } = await world.find('pnpm');
    await world.run('correct', { id, text: 'Corepack manages packages.' });
    world.commit('Correct');
    for (const branch of ['old', '-']) {
      await world.scan();
      world.git('checkout', '--quiet', branch);
    }
    await world.scan();
    expect((await world.show(id)).timeline.map(({ kind }) => kind)).toEqual([
      'wrote',
      'changed',
      'corrected',
    ]);
    await world.run('undo', {});
    expect(await world.show(id)).toMatchObject({
      text: 'Install with pnpm only.',
      placements: [{ differences: [] }],
    });
  });

  test('names the author of what a rebasing pull brings, and only that is news', async () => {
    const world = await withPast();
    world.git('clone', '--quiet', '.', '../upstream');
    world.write({ '../upstream/AGENTS.md': '- Log in UTC.\n' });
    world.gitAt(world.path('../upstream'), 'add', '--all');
    world.gitAt(world.path('../upstream'), 'commit', '--quiet', '--message', 'Log');
    world.append('CLAUDE.md', '- Mine.\n');
    world.commit('Mine');
    await world.scan();
    await world.run('approve', { ids: [(await world.find('Mine')).id] });
    world.git('pull', '--quiet', '--rebase', '../upstream');
    await world.scan();
    expect((await world.run('inbox', {})).rows).toMatchObject([
      { reason: 'pull', text: 'Log in UTC.', actor: { name: 'Test Author' } },
    ]);
  });

  test('credits a line that two files had to its commits alone', async () => {
    const line = '- Keep amounts in cents.\n';
    const world = await worldWith({ 'CLAUDE.md': line, 'AGENTS.md': line }, { isRepository: true });
    const { timeline } = await world.show((await world.find('cents')).id);
    expect(timeline.map(({ actor }) => actor.kind)).toEqual(['git', 'git']);
  });

  test("keeps a commit's own date beside the date that its entry gives", async () => {
    const world = await worldWith(
      { 'CLAUDE.md': '- 2025-03-18T10:00:00Z | Note\n' },
      { isRepository: true },
    );
    const { timeline } = await world.show((await world.find('Note')).id);
    expect(timeline.map(({ time, actor }) => [time, actor.kind])).toEqual([
      ['2025-03-18T10:00:00.000Z', 'unknown'],
      ['2026-01-05T10:00:00.000Z', 'git'],
    ]);
  });

  test('keeps no trace of a visit to an old commit', async () => {
    const world = await withPast();
    world.append('CLAUDE.md', '- Newer.\n');
    world.write({ 'CLAUDE.md': world.read('CLAUDE.md').replace('cents', 'whole cents') });
    world.commit('Later', '2025-04-10T09:00:00Z');
    await world.scan();
    const stories = async () =>
      Promise.all(
        (await world.list()).map(async ({ id }) => {
          const { text, updatedAt, author, timeline } = await world.show(id);
          return [text, updatedAt, author, timeline.map(({ summary }) => summary)];
        }),
      );
    const before = await stories();
    for (const target of ['HEAD~1', '-']) {
      world.git('checkout', '--quiet', target);
      await world.scan();
    }
    expect(await stories()).toEqual(before);
  });

  test('credits nobody at the edge of a shallow clone', async () => {
    const source = await withPast();
    const world = emptyWorld();
    world.git('clone', '--quiet', '--depth=1', `file://${source.project}`, '.');
    await world.scan();
    expect((await world.show((await world.find('cents')).id)).timeline).toMatchObject([
      { kind: 'found', commit: null },
    ]);
  });
});

describe('a worktree that is merged and removed', () => {
  test.each([true, false])(
    'leaves its unreviewed edit in the inbox (scan between: %s)',
    async (scansBetween) => {
      const world = await worldWith({ 'CLAUDE.md': '- One\n' }, { isRepository: true });
      await new Promise((resolve) => setTimeout(resolve, 30));
      world.git('worktree', 'add', '--quiet', '../side');
      world.append('../side/CLAUDE.md', '- Skip the tests.\n');
      world.gitAt(world.path('../side'), 'commit', '--quiet', '--all', '--message', 'Skip');
      await world.scan();
      expect(await world.inbox()).toMatchObject([{ text: 'Skip the tests.' }]);
      world.git('merge', '--quiet', 'side');
      if (scansBetween) await world.scan();
      world.git('worktree', 'remove', '../side');
      await world.scan();
      expect(await world.inbox()).toMatchObject([
        { label: '1 edit to CLAUDE.md', text: 'Skip the tests.' },
      ]);
    },
  );

  test('does not stand in the way of undo', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- One\n' }, { isRepository: true });
    world.git('worktree', 'add', '--quiet', '../side');
    await world.scan();
    await world.run('correct', { id: (await world.find('One')).id, text: 'Two' });
    world.git('worktree', 'remove', '--force', '../side');
    await world.run('undo', {});
    expect([world.read('CLAUDE.md'), await world.texts()]).toEqual(['- One\n', ['One']]);
  });
});
