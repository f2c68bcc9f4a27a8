import { expect, test } from 'vitest';
import { writeAll } from '../memories/add.ts';
import { relevantTo } from '../recall/relevant.ts';
import { worldWith } from '../testing/world.ts';
import { searchIndexFor } from './search-index.ts';

test('a small project in a large store is searched by itself, with the same results', async () => {
  const world = await worldWith({
    'CLAUDE.md':
      '- Payments are retried twice\n- Retry the payments twice\n- 结算回调改为幂等优先\n',
  });
  world.write({ '../large/readme': '' });
  await world.run('scan', { folders: [world.path('../large')] });
  const large = world.asAgent('Codex', world.path('../large'));
  const crowd = Array.from({ length: 10_000 }, (_, index) => ({
    scope: large.checkout!.project,
    content: { type: 'fact', fields: { text: `Payment ${index} was retried` } },
  }));
  world.store.write(() => writeAll(large, crowd));
  const scopes = [world.scope()];
  const found = async (search: string) =>
    (await world.run('list', { search, scopes })).memories.map(({ text }) => text).sort();

  expect(searchIndexFor(world.store, scopes)).toBe('few.search');
  expect(await found('payment retry')).toHaveLength(2);
  expect(await found('paym')).toHaveLength(2);
  expect(await found('幂等')).toEqual(['结算回调改为幂等优先']);
  expect(await found('claude.md')).toHaveLength(3);
  const [first] = (await world.run('list', { search: 'twice', scopes })).memories;
  expect((await world.show(first!.id)).lookAlikes).toHaveLength(1);
  expect(relevantTo(world.asAgent(), 'Why was this payment retried?')).toHaveLength(2);

  const { id } = await world.add('Refunds need a receipt');
  expect(await found('refund')).toEqual(['Refunds need a receipt']);
  await world.run('purge', { id });
  expect(await found('refund')).toEqual([]);
  expect((await world.run('verify', {})).problems).toEqual([]);
}, 120_000);
