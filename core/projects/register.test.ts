import { mkdirSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { syncCheckout } from '../files/sync.ts';
import { emptyWorld, worldWith } from '../testing/world.ts';

async function publishedWorld() {
  const world = await worldWith({ 'CLAUDE.md': '- Use pnpm\n' }, { isRepository: true });
  world.git('remote', 'add', 'origin', 'https://example.invalid/shop.git');
  await world.scan();
  return world;
}

test('a repository keeps its project under a new origin', async () => {
  const world = await publishedWorld();
  const scope = world.scope();
  world.git('remote', 'set-url', 'origin', 'https://example.invalid/store.git');
  await world.scan();
  expect(world.scope()).toBe(scope);
});

test('a shallow clone keeps its project when it is deepened and gets a new origin', async () => {
  const [upstream, world] = [await publishedWorld(), emptyWorld()];
  upstream.append('CLAUDE.md', '- Use tabs\n');
  upstream.commit('More');
  world.git('clone', '--quiet', '--depth=1', `file://${upstream.project}`, '.');
  await world.scan();
  const scope = world.scope();
  world.git('fetch', '--quiet', '--unshallow');
  world.git('remote', 'set-url', 'origin', 'https://example.invalid/fork.git');
  await world.scan();
  expect(world.scope()).toBe(scope);
});

test('another repository in the same folder is another project, and the first is found again', async () => {
  const world = await publishedWorld();
  const scope = world.scope();
  renameSync(world.project, world.path('../old'));
  mkdirSync(world.project);
  world.write({ 'CLAUDE.md': '- Use cargo\n' });
  world.git('init', '--quiet');
  world.git('remote', 'add', 'origin', 'https://example.invalid/other.git');
  world.commit('Start');
  const agent = world.asAgent();
  await syncCheckout(agent, agent.checkout!.id);
  expect(agent.checkout!.project).not.toBe(scope);
  await world.scan();
  await world.run('scan', { folders: [world.path('../old')] });

  const textsIn = async (id: string) =>
    (await world.run('list', { scopes: [id] })).memories.map(({ text }) => text);
  expect([await textsIn(scope), await textsIn(world.scope())]).toEqual([
    ['Use pnpm'],
    ['Use cargo'],
  ]);
  expect(await world.inbox()).toEqual([]);
});
