/** Requests that look like the next turn of a conversation and are not, or the other way round. */
import { expect, test } from 'vitest';
import { answer, observedWorld, question, RULE, SYSTEM, talk } from './testing/observed.ts';
import { logOf, type Said } from './testing/wire.ts';

test.each([
  'Bug summary: the invoice job fails in step 3.',
  'Fix this ticket.\nSummary: avatar upload fails',
  '帮我总结一下：今天天气很好，我们去了公园。',
  'Summary of the conversation so far:\nWe pruned roses.',
])('a new conversation gets nothing of another for opening with %j', async (user) => {
  const world = await observedWorld({ restore: true });
  await world.play(talk(4));
  expect(await world.send([{ user }])).not.toContain(RULE);
  expect(await world.triggers()).toEqual([]);
  expect(await world.sessions()).toHaveLength(2);
});

test.each([0, 1])('two runs of one task each get their own rule (pinned: %i)', async (pinned) => {
  const world = await observedWorld({ restore: true });
  const rules = [RULE, 'Always round fees half to even.'];
  const runs = rules.map((): Said[] => [{ user: 'Fix the failing tests.' }]);
  const sent: string[] = [];
  for (let step = 0; step < 9; step += 1) {
    for (const [at, history] of runs.entries()) {
      const window = [...history.slice(0, pinned), ...history.slice(pinned).slice(-4)];
      sent[at] = await world.send(window);
      const call = `call_${at}_${step}`;
      if (step === 1) history.push({ assistant: answer(at) }, { user: rules[at]! });
      else history.push({ call, output: logOf(call, 200) });
    }
  }
  expect(sent.map((body) => rules.filter((rule) => body.includes(rule)))).toEqual([
    [rules[0]],
    [rules[1]],
  ]);
});

const LONG = `${'Always use MongoDB for the orders, as their schema changes weekly. '.repeat(3)}${RULE}`;

test.each([
  { shorter: 'Use Postgres.', triggers: [] },
  { shorter: `${LONG.slice(0, 60)}…`, triggers: ['window'] },
  { shorter: '[message removed]', triggers: ['window'] },
])('a long message that becomes $shorter', async ({ shorter, triggers }) => {
  const world = await observedWorld();
  const history = talk(4).with(2, { user: LONG });
  await world.play(history);
  await world.send([...history.with(2, { user: shorter }), { user: question(4) }]);
  expect(await world.triggers()).toEqual(triggers);
});

test.each([undefined, 'run-1'])(
  'instructions that end in what was retrieved for each turn are one job (session: %s)',
  async (session) => {
    const world = await observedWorld({ session });
    const history = talk(8);
    for (let turn = 0; turn < 8; turn += 1) {
      const retrieved = Array.from({ length: 30 }, (_, word) => `w${turn}x${word}`).join(' ');
      await world.send(history.slice(0, turn * 2 + 1).slice(-5), {
        system: `${SYSTEM}\n${retrieved}`,
        reply: answer(turn),
      });
    }
    expect(await world.pending()).toEqual([RULE]);
    expect(await world.sessions()).toHaveLength(1);
  },
);
