import { expect, test } from 'vitest';
import { conversationWorld } from '../testing/conversations.ts';
import { periodIn } from '../text/periods.ts';

async function sessionsFor(world: Awaited<ReturnType<typeof conversationWorld>>, search: string) {
  await world.scan();
  return (await world.run('history', { search })).map(({ session }) => session);
}

test('a question finds the exchange that has its words between two messages, and each session once first', async () => {
  const world = await conversationWorld();
  world
    .session({ id: 'right' })
    .say('Which queue should carry refunds?')
    .reply('Kafka, for its retention.');
  world
    .session({ id: 'other' })
    .say('Kafka is down.')
    .reply('Kafka is back.')
    .say('Restart Kafka.');
  for (const id of ['third', 'fourth']) world.session({ id }).say('Rename the button.');
  expect((await sessionsFor(world, 'why did we pick kafka for refunds')).slice(0, 2)).toEqual([
    'right',
    'other',
  ]);
});

test('a month in the question favours the sessions of that month', async () => {
  const world = await conversationWorld();
  for (const startAt of ['2026-03-10', '2026-05-10', '2026-07-10'])
    world.session({ id: startAt, startAt }).say('We raised the upload limit.');
  expect((await sessionsFor(world, 'what upload limit did we set in May 2026'))[0]).toBe(
    '2026-05-10',
  );
});

test.each([
  ['on 9 May, 2026', true],
  ['on May 9th', true],
  ['2026-05-09', true],
  ['2026年5月的决定', true],
  ['in May 2025', false],
  ['on 20 May 2026', false],
  ['what may we change', undefined],
])('"%s" meets a session of 10 May 2026: %s', (question, expected) => {
  const time = new Date(2026, 4, 10, 12).getTime();
  expect(periodIn(question)?.(time, time)).toBe(expected);
});
