import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { call } from '../operations.ts';
import { worldWith } from '../testing/world.ts';

describe('a correction', () => {
  test('stands against a later write, which is held and explained', async () => {
    const world = await worldWith();
    const write = { type: 'decision', name: 'Package manager' };
    const { id } = await world.add('We install with yarn.', write);
    await world.run('correct', {
      id,
      text: 'We install with pnpm.',
      reason: 'yarn was the old site',
    });

    expect(await world.add('We install with npm.', write)).toMatchObject({
      id,
      text: 'We install with pnpm.',
      status: 'corrected',
      held: { cause: 'corrected', reason: 'yarn was the old site' },
    });
    expect(await world.inbox()).toEqual([
      { reason: 'held', label: 'Goes against your correction', text: 'We install with npm.' },
    ]);
    expect(await world.search('npm')).toEqual([]);

    await expect(world.run('approve', { ids: [id] })).rejects.toThrow('has a held write');
    await world.run('accept', { id });
    expect(await world.show(id)).toMatchObject({
      text: 'We install with npm.',
      status: 'approved',
      held: [],
    });
  });

  test('holds the old text under any name or type, but lets other fields change', async () => {
    const world = await worldWith();
    const { id } = await world.add('Retry five times.', { name: 'retries' });
    await world.run('correct', { id, text: 'Retry three times.' });
    expect((await world.add('retry  five times', { type: 'rule' })).held).not.toBeNull();
    expect(
      await world.add('Retry three times.', { name: 'retries', fields: { owner: 'ops' } }),
    ).toMatchObject({ held: null, fields: { owner: 'ops' } });
    expect(await world.texts()).toEqual(['Retry three times.']);
  });

  test('of a short value does not hold that value in other memories', async () => {
    const world = await worldWith();
    const { id } = await world.add('open', { type: 'task', name: 'Refunds' });
    await world.run('correct', { id, text: 'done' });
    expect(await world.add('open', { type: 'task', name: 'Invoices' })).toMatchObject({
      held: null,
      text: 'open',
    });
  });

  test('still explains where its field came from', async () => {
    const world = await worldWith();
    const { id } = await world.add('Tooling', {
      name: 'pm',
      fields: { choice: 'yarn', reason: 'workspaces' },
    });
    await world.run('correct', { id, fields: { choice: 'pnpm' }, reason: 'we moved' });
    const { fieldSources, provenance } = await world.show(id);
    expect(fieldSources).toMatchObject({
      choice: { actor: { kind: 'person' } },
      reason: { actor: { name: 'Codex' } },
    });
    expect(provenance.chain).toMatchObject([
      { kind: 'write', actor: 'Codex', text: expect.stringContaining('choice: yarn') },
      { kind: 'verdict', actor: 'You', text: 'choice: pnpm\n“we moved”' },
    ]);
  });

  test('is not displaced by accepting its old text from the line beside it', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Use npm.\n' });
    const { id } = await world.find('npm');
    await world.run('correct', { id, text: 'Use pnpm.' });
    world.append('CLAUDE.md', '- Use npm.\n');
    await world.scan();
    await expect(world.run('approve', { ids: [id] })).rejects.toThrow('beside the held line');
    await world.run('reapply', { ids: [id] });
    expect(world.read('CLAUDE.md')).toBe('- Use pnpm.\n');
  });

  test('makes a file that is edited against it diverge, with both ways out', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Use npm.\n' });
    const { id } = await world.find('npm');
    await world.run('correct', { id, text: 'Install packages only through corepack.' });
    const revert = async () => {
      world.write({ 'CLAUDE.md': '- Use npm.\n' });
      await world.scan();
      expect(await world.show(id)).toMatchObject({
        status: 'corrected',
        isDiverged: true,
        placements: [{ line: 1 }],
      });
      expect(await world.inbox()).toMatchObject([{ reason: 'held' }]);
    };
    await revert();
    await world.run('reapply', { ids: [id] });
    expect(world.read('CLAUDE.md')).toBe('- Install packages only through corepack.\n');
    await world.run('undo', {});
    expect(await world.inbox()).toMatchObject([{ reason: 'held' }]);
    await world.run('approve', { ids: [id] });
    expect(await world.show(id)).toMatchObject({
      text: 'Use npm.',
      status: 'approved',
      isDiverged: false,
    });
  });
});

describe('a revocation', () => {
  test('revoke, restore, revoke ends revoked', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- One.\n- Cache in Redis.\n- Three.\n' });
    const ids = [(await world.find('Redis')).id];
    await world.run('revoke', { ids });
    await world.run('restore', { ids });
    expect(world.read('CLAUDE.md')).toBe('- One.\n- Cache in Redis.\n- Three.\n');
    await world.run('revoke', { ids });
    expect([await world.texts('revoked'), world.read('CLAUDE.md')]).toEqual([
      ['Cache in Redis.'],
      '- One.\n- Three.\n',
    ]);
  });

  test('covers the text by every route, until it is restored', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Keep it simple.\n' });
    const { id } = await world.add('Cache sessions in Redis.');
    await world.add('Sessions live in Postgres.', { name: 'sessions' });
    await world.run('revoke', { ids: [id] });

    await world.add('cache sessions in **Redis**', { type: 'rule', name: 'new name' });
    await world.add('Cache sessions in Redis.', { name: 'sessions' });
    world.append('CLAUDE.md', '- Cache sessions in Redis!\n');
    await world.scan();
    expect(await world.search('Redis')).toEqual([]);
    expect((await world.inbox()).map(({ label }) => label)).toEqual([
      'Revoked, came back',
      'Revoked, came back',
    ]);

    expect((await world.add('Something new.', { type: 'rule', name: 'new name' })).held).toBeNull();
    await world.run('restore', { ids: [id] });
    expect((await world.add('Cache sessions in Redis.')).held).toBeNull();
  });

  test('holds even when the clock is set back', async () => {
    const world = await worldWith();
    await world.add('Other words.', { name: 'other' });
    await world.run('revoke', { ids: [(await world.add('Cache sessions in Redis.')).id] });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect((await world.add('Cache sessions in Redis.', { name: 'other' })).held).not.toBeNull();
  });

  test('can take back one write alone, in the file too', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Retry three times.\n' });
    world.write({ 'CLAUDE.md': '- Retry nine times.\n' });
    await world.scan();
    const { id, timeline } = await world.show((await world.find('nine')).id);
    await world.run('revoke', { ids: [id], observation: timeline.at(-1)!.id });
    expect(await world.show(id)).toMatchObject({
      text: 'Retry three times.',
      status: 'unreviewed',
      isDiverged: false,
    });
    expect([world.read('CLAUDE.md'), await world.inbox()]).toEqual(['- Retry three times.\n', []]);
  });
});

test('open, done, open ends open', async () => {
  const world = await worldWith();
  for (const status of ['open', 'done', 'open'])
    await world.add('Ship refunds', { type: 'task', fields: { status } });
  const [task] = await world.list();
  expect(task?.fields).toEqual({ status: 'open' });
  expect((await world.show(task!.id)).timeline.map(({ kind }) => kind)).toEqual([
    'wrote',
    'changed',
    'changed',
  ]);
});

test('approval covers one version', async () => {
  const world = await worldWith();
  const { id } = await world.add('Port 80', { name: 'port' });
  await world.run('approve', { ids: [id] });
  expect(await world.add('Port 80', { name: 'Port' })).toMatchObject({ status: 'approved' });
  expect(await world.add('Port 81', { name: 'port' })).toMatchObject({
    status: 'unreviewed',
    isChangedSinceApproval: true,
  });
  expect(await world.inbox()).toEqual([
    { reason: 'changed', label: 'Changed since you approved', text: 'Port 81' },
  ]);
});

test('a merge takes over names and relations, and its undo gives them back', async () => {
  const world = await worldWith();
  const survivor = await world.add('Charges cards', { type: 'service', name: 'Payment gateway' });
  const other = await world.add('Handles payments', {
    type: 'service',
    name: 'payments-gateway-v2',
    fields: { port: '80' },
  });
  const shop = await world.add('The shop', { type: 'service' });
  await world.run('relate', { from: shop.id, label: 'calls', to: other.id });
  expect((await world.show(survivor.id)).lookAlikes).toMatchObject([{ id: other.id }]);

  await world.run('merge', { id: other.id, into: survivor.id });
  expect(
    await world.add('Refunds too', { type: 'service', name: 'payments-gateway-v2' }),
  ).toMatchObject({ id: survivor.id, name: 'Payment gateway' });
  expect(await world.show(other.id)).toMatchObject({
    id: survivor.id,
    fields: { port: '80' },
    aliases: ['payments-gateway-v2'],
    relations: [{ label: 'calls', direction: 'in', memory: { id: shop.id } }],
  });

  await world.run('undo', {});
  expect(await world.show(survivor.id)).toMatchObject({
    text: 'Charges cards',
    aliases: [],
    relations: [],
  });
  expect(await world.show(other.id)).toMatchObject({ id: other.id, text: 'Refunds too' });
});

test('undo takes back a bulk verdict whole, and then the one before', async () => {
  const world = await worldWith({
    'CLAUDE.md': Array.from({ length: 600 }, (_, index) => `- Rule ${index}\n`).join(''),
  });
  const ids = (await world.list()).map(({ id }) => id);
  await world.run('approve', { ids: ids.slice(0, 1) });
  expect((await world.run('approve', { ids })).summary).toBe('Approved 599 memories');
  await world.run('undo', {});
  expect(await world.list('approved')).toHaveLength(1);
  await world.run('undo', {});
  await expect(world.run('undo', {})).rejects.toThrow('nothing to undo');
});

describe('agents', () => {
  test.each([
    'approve',
    'correct',
    'revoke',
    'restore',
    'merge',
    'undo',
    'accept',
    'dismiss',
    'configure',
  ] as const)('cannot %s', async (name) => {
    const world = await worldWith();
    await expect(call(world.asAgent(), name, {} as never)).rejects.toMatchObject({
      code: 'forbidden',
    });
  });

  test("are served another project's personal write only once it is approved", async () => {
    const world = await worldWith();
    world.write({ '../other/readme': '' });
    await world.run('scan', { folders: [world.path('../other')] });
    const servedIn = async (root: string) =>
      (await call(world.asAgent('Cursor', root), 'list', { scopes: ['personal'] })).total;
    const { id } = await world.add('Prefers tabs', { scope: 'personal' });
    expect([await servedIn(world.project), await servedIn(world.path('../other'))]).toEqual([1, 0]);
    await world.run('approve', { ids: [id] });
    expect(await servedIn(world.path('../other'))).toBe(1);
  });

  test.for([undefined, 'indent'])(
    "neither change nor see another project's unapproved personal memory (name: %s)",
    async (name) => {
      const world = await worldWith();
      world.write({ '../other/readme': '' });
      await world.run('scan', { folders: [world.path('../other')] });
      const other = world.asAgent('Cursor', world.path('../other'));
      const write = { scope: 'personal', type: 'preference', name, text: 'Prefers tabs' };
      const first = await world.add(write.text, { ...write, fields: { reason: 'The shop team' } });
      const second = await call(other, 'add', write);
      expect(second.id).not.toBe(first.id);
      expect(JSON.stringify(second)).not.toContain('shop team');
      expect((await call(other, 'list', {})).memories).toMatchObject([{ id: second.id }]);

      await world.run('approve', { ids: [first.id] });
      expect((await call(other, 'add', write)).id).toBe(second.id);
      expect((await world.run('verify', {})).problems).toEqual([]);
    },
  );

  test('that say the same to personal from two projects write one memory', async () => {
    const world = await worldWith();
    world.write({ '../other/readme': '' });
    await world.run('scan', { folders: [world.path('../other')] });
    const { id } = await world.add('Prefers tabs', { scope: 'personal' });
    const write = { scope: 'personal', type: 'fact', text: 'Prefers tabs.' };
    expect((await call(world.asAgent('Cursor', world.path('../other')), 'add', write)).id).toBe(id);
  });

  test("answer to a correction of a personal memory, and inherit no other project's fields", async () => {
    const world = await worldWith();
    world.write({ '../other/readme': '' });
    await world.run('scan', { folders: [world.path('../other')] });
    const write = { scope: 'personal', type: 'fact', name: 'db' };
    const writeThere = (text: string) =>
      call(world.asAgent('Cursor', world.path('../other')), 'add', { ...write, text });
    const { id } = await world.add('Postgres', write);
    await writeThere('MySQL');
    await world.run('correct', { id, text: 'SQLite' });
    expect((await writeThere('MariaDB')).held).not.toBeNull();

    await world.add('SQLite', { ...write, fields: { host: 'shop.internal' } });
    expect(JSON.stringify(await writeThere('SQLite'))).not.toContain('shop.internal');
  });

  test('can be served approved versions only', async () => {
    const world = await worldWith();
    await world.run('approve', { ids: [(await world.add('Port 80', { name: 'port' })).id] });
    await world.add('Port 81', { name: 'port' });
    await world.add('Never looked at');
    await world.run('configure', { approvedOnly: [world.scope()] });
    expect((await call(world.asAgent(), 'list', {})).memories).toMatchObject([
      { text: 'Port 80', status: 'approved' },
    ]);
  });
});
