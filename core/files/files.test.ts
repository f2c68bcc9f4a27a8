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
    { label: '2 edits to CLAUDE.md, since you approved' },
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
