/** A client sends its whole history again and again, and must not undo a purge by that. */
import { expect, test } from 'vitest';
import { filesHolding } from '../testing/snapshots.ts';
import { observedWorld, question, RULE, talk } from './testing/observed.ts';
import type { Said } from './testing/wire.ts';

test.each(['goes on', 'goes on after a restart', 'is forked'])(
  'a purged conversation that %s stays out',
  async (how) => {
    const world = await observedWorld();
    await world.play(talk(4));
    world.restart();
    await world.run('purge', { id: (await world.sessions())[0]!.id });
    if (how.endsWith('restart')) world.restart();
    if (how === 'is forked') await world.send([...talk(1), { user: question(9) }]);
    await world.play(talk(8), undefined, 8);
    world.restart();
    expect(await world.sessions()).toEqual([]);
    expect(filesHolding(world, RULE)).toEqual([]);

    await world.send([{ user: 'What is new today?' }]);
    expect(await world.sessions()).toHaveLength(1);
  },
);

test('of two chats that open alike, each is found and purged alone', async () => {
  const world = await observedWorld();
  const chats: Said[][] = [[], []];
  for (const turn of [
    ['hi', 'hi'],
    ['Write in French.', 'Never email my koala lawyer.'],
    ['And now?', 'What else?'],
  ]) {
    for (const [index, user] of turn.entries()) {
      const reply = `You said ${user.length} letters.`;
      await world.send([...chats[index]!, { user }], { reply });
      chats[index]!.push({ user }, { assistant: reply });
    }
  }
  const found = await world.run('history', { search: 'koala' });
  expect(found).toHaveLength(1);
  await world.run('purge', { id: found[0]!.session });
  expect(filesHolding(world, 'koala')).toEqual([]);
  expect(await world.run('history', { search: 'koala' })).toEqual([]);
  expect(await world.run('history', { search: 'French' })).toHaveLength(1);
});

test.each([[[{ user: 'Example: translate good morning' }, { assistant: 'Bonjour' }]], [[]]])(
  'a new chat is recorded though it opens like a purged one: %j',
  async (examples) => {
    const world = await observedWorld();
    const opening = [...examples, { user: 'hi' }, { assistant: 'Hello!' }];
    await world.play([...opening, { user: RULE }, { assistant: 'Fine.' }]);
    await world.run('purge', { id: (await world.sessions())[0]!.id });
    await world.play([...opening, { user: 'What is a quokka?' }, { assistant: 'An animal.' }]);
    expect(await world.run('history', { search: 'quokka' })).toHaveLength(1);
    expect(filesHolding(world, RULE)).toEqual([]);
  },
);

test('a purged conversation is still known after more others than are followed', async () => {
  const world = await observedWorld();
  await world.play(talk(1));
  await world.run('purge', { id: (await world.sessions())[0]!.id });
  for (let chat = 0; chat < 205; chat += 1) await world.send([{ user: `Chat ${chat} starts.` }]);
  world.restart();
  await world.play(talk(3), undefined, 2);
  world.restart();
  expect(filesHolding(world, RULE)).toEqual([]);
});
