import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { append } from '../ledger/commit.ts';
import { carry } from '../testing/snapshots.ts';
import { worldWith } from '../testing/world.ts';
import { writeOf } from './add.ts';

describe('search', () => {
  const TEXTS = [
    'Retries are running against the payment gateways',
    'Call parseHTTPHeader from src/net/http_client.ts',
    '结算回调改为幂等优先',
    'テストを実行してからコミットする',
    'किताबों की सूची ज़रूर जाँचें',
    'The café portal',
    'Port 8080',
  ];

  test.each([
    ['retry run gateway', 0],
    ['parseHTTPHeader', 1],
    ['parsehttpheader', 1],
    ['http header', 1],
    ['parse_http_header', 1],
    ['httpClient', 1],
    ['net/http_client.ts', 1],
    ['幂等', 2],
    ['幂', 2],
    ['回调幂等', 2],
    ['実行', 3],
    ['ﾃｽﾄの実行', 3],
    ['किताब', 4],
    ['किताबें जरूर', 4],
    ['जाँचना', 4],
    ['CAFE', 5],
    ['porta', 5],
    ['port', 6],
  ])('finds "%s"', async (search, index) => {
    const world = await worldWith({ 'CLAUDE.md': TEXTS.map((text) => `- ${text}\n`).join('') });
    expect(await world.search(search)).toEqual([TEXTS[index]]);
  });

  test('while typing, follows its filters and each change', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Payment gateway\n- Payout report\n' });
    const typed = async (rest = {}) => {
      const { memories, total } = await world.run('list', {
        search: 'pay',
        isTyping: true,
        ...rest,
      });
      return [total, ...memories.map(({ text }) => text).sort()];
    };
    expect(await typed()).toEqual([2, 'Payment gateway', 'Payout report']);
    await world.run('revoke', { ids: [(await world.find('Payout')).id] });
    expect(await typed()).toEqual([1, 'Payment gateway']);
    expect(await typed({ status: 'revoked' })).toEqual([1, 'Payout report']);
    expect(await typed({ scopes: ['personal'] })).toEqual([0]);
  });

  test('reads no input as syntax', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Near or not\n' });
    expect(await world.search('NEAR("not" OR *')).toEqual(['Near or not']);
    for (const search of ['"', '*', '-', 'content:x', "'; DROP TABLE events", '\u0301'])
      expect(await world.search(search)).toEqual([]);
  });

  test('considers and counts every match, and says when it orders them by time', async () => {
    const world = await worldWith();
    await world.add('deploy');
    const addMany = (from: number, to: number) =>
      world.store.write(() => {
        for (let index = from; index < to; index += 1) {
          append(
            world.store,
            writeOf(world.asAgent(), world.scope(), {
              type: 'fact',
              fields: { text: `deploy step ${index} of many` },
            }),
          );
        }
      });
    addMany(0, 2499);
    expect(await world.run('list', { search: 'deploy', limit: 1 })).toMatchObject({
      total: 2500,
      order: 'relevance',
      memories: [{ text: 'deploy' }],
    });
    addMany(2499, 2501);
    expect(await world.run('list', { search: 'deploy', offset: 2501 })).toMatchObject({
      total: 2502,
      order: 'newest',
      memories: [{ text: 'deploy' }],
    });
    const uncounted = { search: 'deploy', isCounted: false, limit: 2 };
    expect(await world.run('list', uncounted)).toMatchObject({ total: 2500, hasMore: true });
    expect(await world.run('list', { ...uncounted, offset: 2501 })).toEqual(
      await world.run('list', { search: 'deploy', offset: 2501 }),
    );
  });
});

describe('types', () => {
  test('refuse a wrong value by name, and keep an undeclared field', async () => {
    const world = await worldWith();
    await expect(world.add('x', { type: 'task', fields: { status: 'maybe' } })).rejects.toThrow(
      '"status" of a task must be one of open',
    );
    await expect(world.add('x', { type: 'task', fields: { due: '2027-02-30' } })).rejects.toThrow(
      '"due"',
    );
    await expect(world.add('x', { type: 'wish' })).rejects.toThrow('no type "wish"');
    await expect(world.add('  ')).rejects.toThrow('cannot be empty');
    expect(await world.list()).toEqual([]);
    const { id } = await world.add('x', {
      type: 'task',
      fields: { status: 'open', constructor: 'red' },
    });
    expect(await world.show(id)).toMatchObject({
      fields: { constructor: 'red' },
      undeclaredFields: ['constructor'],
    });
  });

  test('can be added by a person', async () => {
    const world = await worldWith();
    await world.run('defineType', { name: 'Incident', fields: { minutes: 'number' } });
    await expect(
      world.add('Outage', { type: 'incident', fields: { minutes: 'many' } }),
    ).rejects.toThrow('a number');
    expect(
      await world.add('Outage', { type: 'incident', fields: { minutes: '12' } }),
    ).toMatchObject({ type: 'incident' });
  });

  test('can be forgotten once no memory in use has them, also on another machine', async () => {
    const [world, other] = [await worldWith(), await worldWith()];
    await world.run('defineType', { name: 'incident', fields: {} });
    const { id } = await world.add('Outage', { type: 'incident' });
    await expect(world.run('forgetType', { name: 'incident' })).rejects.toThrow('1 memory in use');
    await expect(world.run('forgetType', { name: 'rule' })).rejects.toThrow('built in');
    await world.run('revoke', { ids: [id] });
    await world.run('forgetType', { name: 'Incident' });
    await world.run('rebuild', {});
    await carry(world, other);
    for (const each of [world, other])
      await expect(each.add('Fire', { type: 'incident' })).rejects.toThrow('no type');
  });
});

test('any past moment can be listed and searched', async () => {
  const world = await worldWith({ 'docs/memory/log.md': '- 2025-03-18T10:02:11Z | Old note\n' });
  const moment = async () => {
    await sleep(3);
    const time = new Date().toISOString();
    await sleep(3);
    return time;
  };
  const at = async (asOf: string, search?: string) =>
    (await world.run('list', { asOf, search })).memories
      .map(({ text, status }) => `${text} ${status}`)
      .sort();
  const { id } = await world.add('Use yarn');
  const written = await moment();
  await world.run('correct', { id, text: 'Use pnpm' });
  const corrected = await moment();
  await world.run('undo', {});

  expect(await at('2025-03-18T10:00:00Z')).toEqual([]);
  expect(await at('2025-03-18T11:00:00Z')).toEqual(['Old note unreviewed']);
  expect(await at(written, 'yarn')).toEqual(['Use yarn unreviewed']);
  expect(await at(corrected)).toEqual(['Old note unreviewed', 'Use pnpm corrected']);
  expect((await world.find('Old note')).createdAt).toBe('2025-03-18T10:02:11.000Z');
});

test('entries under a corrections heading stand beside what they refer to, with no author', async () => {
  const world = await worldWith({
    'docs/memory/decision.md':
      '## 决策记录 D-023\n日期：2025-03-18\n决策：先查幂等表\n\n## 接口\n\n- 所有接口都必须支持批量删除\n- 日志保留三十天\n\n' +
      '# 人工校准\n\n- D-023 已不适用于退款\n- 只有订单列表支持批量删除，不是所有接口\n',
  });
  const notesOn = async (words: string) => (await world.show((await world.find(words)).id)).notes;
  expect(await notesOn('幂等')).toMatchObject([
    { text: 'D-023 已不适用于退款', status: 'unreviewed', author: { kind: 'unknown' } },
  ]);
  expect(await notesOn('必须')).toMatchObject([{ text: '只有订单列表支持批量删除，不是所有接口' }]);
  expect(await notesOn('日志')).toEqual([]);
});

test('a search opens as one timeline across files and agents', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Edit src/fee.ts with care\n- Unrelated\n' });
  await world.run('revoke', { ids: [(await world.add('src/fee.ts rounds down')).id] });
  const { steps } = await world.run('activity', { search: 'src/fee.ts' });
  expect(steps.map(({ kind }) => kind)).toEqual(['revoked', 'wrote', 'found']);
});

test('a write can go into a memory file too, unreviewed, unless it is held or the file is no memory file', async () => {
  const world = await worldWith({ 'AGENTS.md': '- One\n', 'main.ts': 'code\n' });
  const memory = await world.add('Deploys are on Tuesdays.', { to: 'AGENTS.md' });
  await world.add('Deploys are on Tuesdays.', { to: 'AGENTS.md' });
  expect(world.read('AGENTS.md')).toBe('- One\n- Deploys are on Tuesdays.\n');
  expect(memory).toMatchObject({
    status: 'unreviewed',
    author: { name: 'Codex' },
    file: { line: 2 },
  });

  await world.run('revoke', { ids: [memory.id] });
  expect((await world.add('Deploys are on Tuesdays.', { to: 'AGENTS.md' })).held).toMatchObject({
    cause: 'revoked',
  });
  await expect(world.add('Two.', { to: 'main.ts' })).rejects.toThrow(/not a memory file/);
  expect([world.read('AGENTS.md'), await world.texts()]).toEqual(['- One\n', ['One']]);
});
