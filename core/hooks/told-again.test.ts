/** What a running session has to hear more than once. */
import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { storeFile } from '../ledger/store-errors.ts';
import { openContext } from '../open-context.ts';
import { call } from '../operations.ts';
import { conversationWorld } from '../testing/conversations.ts';
import { hookedSession } from '../testing/hooks.ts';

const RULE = 'Always deploy on Fridays.';

test('an agent that keeps its old files hears of a revocation again after each compaction', async () => {
  const world = await conversationWorld({ 'AGENTS.md': `- ${RULE}\n` });
  const session = hookedSession(world, 'codex');
  await session.start();
  await world.run('revoke', { ids: [(await world.find(RULE)).id] });
  expect(await session.prompt('Go on.')).toMatch(/Revoked.*Fridays/);
  expect(await session.prompt('Go on.')).toBe('');

  expect(await session.start('compact')).toMatch(/Revoked.*Fridays/);
  expect(await session.prompt('Go on.')).toBe('');
});

test('a correction is repeated with the words that it replaces', async () => {
  const world = await conversationWorld({ 'AGENTS.md': `## Rules\n\n- ${RULE}\n` });
  const session = hookedSession(world, 'codex');
  await session.start();
  await world.run('correct', { id: (await world.find(RULE)).id, text: 'Ship on Mondays.' });
  await session.prompt('Go on.');
  expect((await session.start('compact')).match(/Mondays.*replaces.*Fridays/g)).toHaveLength(1);
  expect(await session.prompt('Go on.')).toBe('');
});

test("OpenCode's new start keeps what a compaction gave it", async () => {
  const session = hookedSession(await conversationWorld(), 'opencode');
  const afterCompaction = await session.start('compact');
  expect(afterCompaction).toContain('search --history');
  expect(await session.start()).toBe(afterCompaction);
});

test('many repeated revocations leave room for approved rules, and go on at the next prompts', async () => {
  const lines = Array.from(
    { length: 40 },
    (_, index) => `- Service ${index} is deployed by hand on the first Friday of each month.\n`,
  );
  const world = await conversationWorld({ 'AGENTS.md': lines.join('') });
  const ids = (await world.list()).map(({ id }) => id);
  await world.run('approve', { ids: [(await world.add(RULE, { type: 'rule' })).id] });
  const session = hookedSession(world, 'codex');
  await session.start();
  await world.run('revoke', { ids });
  while ((await session.prompt('Go on.')) !== '');

  const told = [await session.start('compact')];
  expect(told[0]).toContain(RULE);
  while (told.at(-1) !== '') told.push(await session.prompt('Go on.'));
  expect(told.join('').match(/Revoked/g)).toHaveLength(40);
});

test.for(['revoke', 'purge'])('after a %s, OpenCode is asked to start anew, once', async (verb) => {
  const world = await conversationWorld();
  const { id } = await world.add(RULE, { type: 'rule' });
  await world.run('approve', { ids: [id] });
  const session = hookedSession(world, 'opencode');
  const isStale = async () => {
    const prompt = { hook_event_name: 'UserPromptSubmit', prompt: 'Go on.' };
    const answer = await session.raw({ ...prompt, session_id: session.id, cwd: world.project });
    return JSON.parse(answer ?? '{}').isStartStale;
  };
  expect(await session.start()).toContain(RULE);
  expect(await isStale()).toBeUndefined();

  await (verb === 'revoke' ? world.run('revoke', { ids: [id] }) : world.run('purge', { id }));
  expect(await isStale()).toBe(true);
  expect(await session.start()).toBe('');
  expect(await isStale()).toBeUndefined();
});

test('a session hears of verdicts after a recovery has shortened the ledger', async () => {
  const world = await conversationWorld();
  const { id } = await world.add(RULE, { type: 'rule' });
  await world.run('approve', { ids: [id] });
  await world.run('backUp', {});
  for (const fact of ['One.', 'Two.', 'Three.', 'Four.'])
    await world.run('approve', { ids: [(await world.add(fact)).id] });
  const session = hookedSession(world, 'codex');
  await session.start();

  world.store.close();
  writeFileSync(storeFile(world.store.folder), 'ruined '.repeat(999));
  const reopened = () => {
    const { context, close } = openContext({
      environment: world.context.environment,
      caller: { kind: 'person' },
    });
    onTestFinished(close);
    return context;
  };
  await call(reopened(), 'recover', {});
  await call(reopened(), 'revoke', { ids: [id] });
  expect(await session.prompt('Go on.')).toMatch(/Revoked.*Fridays/);
});
