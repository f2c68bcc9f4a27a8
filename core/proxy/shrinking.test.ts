/** What makes a receipt, and what does not. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  answer,
  observedWorld,
  question,
  RULE,
  SYSTEM,
  talk,
  type ObservedWorld as World,
} from './testing/observed.ts';
import { logOf, RESPONSES, WIRES, type Said } from './testing/wire.ts';

const SUMMARY = 'Summary of the conversation so far:\nWe went through the invoice and refund jobs.';
const ASKING = { user: 'Summarise our conversation. Never use more than 200 words.' };
const last = (count: number) => (all: Said[]) => all.slice(-count);
const withReplies = (history: Said[], assistant: string) =>
  history.map((said) => ('assistant' in said ? { assistant } : said));
const withCalls = (history: Said[]) =>
  history.flatMap((said, index): Said[] =>
    'assistant' in said ? [{ call: `c${index}`, output: logOf(`c${index}`, 900) }, said] : [said],
  );

async function outcomeIn(world: World) {
  const triggers = [...new Set(await world.triggers())];
  return { triggers, pending: await world.pending(), inbox: await world.inbox() };
}
const NO_LOSS = { triggers: [], pending: [], inbox: [] };
const slidOut = (text = RULE) => ({
  triggers: ['window'],
  pending: [text],
  inbox: [{ reason: 'lost', text }],
});

describe.each([
  { client: 'a client that names no session', session: undefined },
  { client: 'a client that names its session', session: 'run-1' },
])('$client', ({ session }) => {
  const open = (options = {}) => observedWorld({ session, ...options });

  describe('a sliding window names the dropped rule', () => {
    test.each(WIRES)('in $name', async (wire) => {
      const world = await open({ wire });
      await world.play(talk(8), last(5));
      expect(await outcomeIn(world)).toMatchObject(slidOut());
      expect(await world.sessions()).toHaveLength(1);
      const [first, ...later] = await world.receipts();
      expect(first!.items).toContainEqual(expect.objectContaining({ text: RULE, fate: 'missing' }));
      expect(later).toHaveLength(4);
    });

    describe.each([2, 3, 4, 7, 10])('of %i messages', (size) => {
      test('alone', async () => {
        const world = await open();
        await world.play(talk(12), last(size));
        expect(await outcomeIn(world)).toMatchObject(slidOut());
        expect(await world.sessions()).toHaveLength(1);
      });

      test('with identical replies', async () => {
        const world = await open();
        await world.play(withReplies(talk(12), 'OK'), last(size));
        expect(await outcomeIn(world)).toMatchObject(slidOut());
        expect(await world.sessions()).toHaveLength(1);
      });

      test('with tool calls', async () => {
        const world = await open();
        await world.play(withCalls(talk(12)), last(size));
        expect(await outcomeIn(world)).toMatchObject(slidOut());
        expect(await world.sessions()).toHaveLength(1);
      });

      // Two messages of which one is always the same cannot be told from an edit of the other.
      test.each(size > 2 ? [false, true] : [false])(
        'with a pinned first message (identical replies: %s)',
        async (isSame) => {
          const world = await open();
          const history = [
            { user: 'Always answer in English.' },
            { assistant: 'I will.' },
            ...talk(12),
          ];
          await world.play(isSame ? withReplies(history, 'OK') : history, (all) => [
            all[0]!,
            ...all.slice(1).slice(-size),
          ]);
          expect(await outcomeIn(world)).toMatchObject(slidOut());
          expect(await world.sessions()).toHaveLength(1);
        },
      );
    });

    test('however unevenly it moves, with retries, and never one that is still sent', async () => {
      const steps = fc.array(fc.tuple(fc.nat(5), fc.boolean()), { minLength: 4, maxLength: 12 });
      await fc.assert(
        fc.asyncProperty(fc.constantFrom(...WIRES), steps, fc.nat(3), async (wire, moves, turn) => {
          const world = await open({ wire });
          const history = talk(moves.length, question(0)).with(turn * 2, { user: RULE });
          let start = 0;
          for (const [at, [move, isRetried]] of moves.entries()) {
            start = Math.max(0, Math.min(start + move, at * 2 - 2));
            const window = history.slice(start, at * 2 + 1);
            if (isRetried) await world.send(window, { reply: 'Let me think.' });
            await world.send(window, { reply: answer(at) });
          }
          expect(await world.pending()).toEqual(start > turn * 2 ? [RULE] : []);
          expect(await world.sessions()).toHaveLength(1);
        }),
        { seed: 7, numRuns: 60 },
      );
    });

    test('in Chinese', async () => {
      const world = await open();
      const rule = '永远不要在日志里记录客户的邮箱地址。';
      await world.play(talk(6, rule), last(3));
      expect(await outcomeIn(world)).toMatchObject(slidOut(rule));
      expect(await world.sessions()).toHaveLength(1);
    });

    test('across a restart', async () => {
      const world = await open();
      await world.play(talk(3), last(5));
      world.restart();
      await world.play(talk(6), last(5), 6);
      expect(await outcomeIn(world)).toMatchObject(slidOut());
      expect(await world.sessions()).toHaveLength(1);
    });
  });

  describe.each([
    { place: 'a user message', summary: [{ user: SUMMARY }] },
    { place: 'a user message with a nod', summary: [{ user: SUMMARY }, { assistant: 'Noted.' }] },
    { place: 'an assistant message', summary: [{ assistant: SUMMARY }] },
    { place: 'a system message', summary: [{ system: SUMMARY }] },
    {
      place: 'Chinese',
      summary: [{ user: '之前对话的摘要：\n我们看过了 invoice 和 refund 任务。' }],
    },
  ])('a summary in $place', ({ summary }) => {
    const makers: Record<string, (world: World) => Promise<unknown>> = {
      locally: async () => {},
      'by one more turn': (world) => world.send([...talk(5), ASKING], { reply: SUMMARY }),
      'by a request with other instructions': (world) =>
        world.send([{ user: JSON.stringify(talk(5)) }], {
          system: 'Condense transcripts.',
          reply: SUMMARY,
        }),
      'by a request with the older messages': (world) =>
        world.send([...talk(3), ASKING], { reply: SUMMARY }),
    };

    describe.each([0, 2, 4])('with %i messages kept', (kept) => {
      test.each(Object.keys(makers))('made %s', async (maker) => {
        const world = await open();
        await world.play(talk(5));
        await makers[maker]!(world);
        const after = [...summary, ...talk(8).slice(10 - kept)];
        await world.play(after, undefined, summary.length + kept);
        expect(await world.triggers()).toEqual(['summary']);
        expect(await world.pending()).toEqual([RULE]);
        const { items } = (await world.receipts())[0]!;
        expect(items.find(({ text }) => text === question(4))!.fate === 'kept').toBe(kept > 0);
      });
    });
  });

  test('a summary that keeps one of many equal replies has summed up all before the last', async () => {
    const world = await open();
    const late = 'Always round fees half to even.';
    const done = { assistant: 'That is done, and the tests are passing.' };
    await world.play(withReplies([...talk(1), ...talk(1, late)], done.assistant));
    await world.send([{ user: SUMMARY }, done, { user: question(2) }]);
    expect((await world.pending()).sort()).toEqual([late, RULE]);
  });

  test.each(WIRES)('a rule that the summary has is kept, in $name', async (wire) => {
    const world = await open({ wire });
    await world.play(talk(5));
    await world.send([{ system: `${SUMMARY} ${RULE}` }, { user: question(5) }]);
    expect(await world.triggers()).toEqual(['summary']);
    expect(await world.pending()).toEqual([]);
  });

  test.each(WIRES)(
    'a cleared result has one receipt, which loses no words, in $name',
    async (wire) => {
      const world = await open({ wire });
      const history = withCalls(talk(5));
      await world.play(history.slice(0, 9));
      await world.play(history.with(1, { call: 'c1', output: '[cleared]' }), undefined, 9);
      expect(await world.triggers()).toEqual(['cleared']);
      const [receipt] = await world.receipts();
      expect(receipt!.items.filter(({ fate }) => fate !== 'kept')).toMatchObject([
        { kind: 'tool', fate: 'partial', note: 'Its output was cleared.' },
      ]);
    },
  );

  describe('nothing is lost', () => {
    const next = { user: question(4) };
    const title = { user: 'Give this conversation a title.' };
    const classifier = 'Classify the sentiment as positive or negative.';
    const detours: Record<string, (world: World) => Promise<unknown>> = {
      'a retry': (world) => world.send([...talk(4), next]),
      'a regeneration': (world) => world.send([...talk(4), next], { reply: 'It does nothing.' }),
      'an edit of the last message': (world) =>
        world.send([...talk(4), { user: 'Always use tabs.' }], { reply: 'Fine.' }),
      'an edit further back': (world) =>
        world.send([...talk(1), { user: 'What is a tariff?' }], { reply: 'A price.' }),
      'an edit in the middle': (world) =>
        world.send([...talk(4).with(2, { user: 'What is a tariff?' }), next]),
      'a title from the whole history': (world) =>
        world.send([...talk(4), title], { reply: 'Jobs' }),
      'a title from the first turn': (world) => world.send([...talk(1), title], { reply: 'Jobs' }),
      'a title from the last turn': (world) =>
        world.send([...talk(4).slice(-2), title], { reply: 'Jobs' }),
      'a title from no history': (world) => world.send([title], { reply: 'Jobs' }),
      'a title with other instructions': (world) =>
        world.send([...talk(4), title], { system: 'Write short titles.', reply: 'Jobs' }),
      'a classifier of the last message': (world) =>
        world.send([{ user: question(3) }], { system: classifier, reply: 'positive' }),
      'a classifier of the last turns': (world) =>
        world.send(talk(4).slice(-4, -1), { system: classifier, reply: 'positive' }),
      'a classifier with the same instructions': (world) =>
        world.send([{ user: question(3) }], { reply: 'positive' }),
      'a restart': async (world) => world.restart(),
      'instructions that change': (world) =>
        world.send([...talk(4), next], { system: `${SYSTEM} It is Monday.` }),
    };

    test.each(Object.keys(detours))('by %s', async (name) => {
      const world = await open();
      await world.play(talk(4));
      await detours[name]!(world);
      // This one is the same as a window until the history is back.
      expect(await world.triggers()).toEqual(
        name === 'a title from the last turn' ? ['window'] : [],
      );
      await world.play(talk(7), undefined, 8);
      expect(await outcomeIn(world)).toEqual(NO_LOSS);

      // And the conversation is still followed.
      await world.play(talk(8), last(3), 14);
      expect(await world.pending()).toEqual([RULE]);
    });

    test.each([0, 1, 3])('by two branches that share %i turns and both go on', async (shared) => {
      const world = await open();
      const branch = (name: string, turns: number) =>
        talk(turns).map((said, index): Said => {
          if (index < Math.max(1, shared * 2)) return said;
          return 'user' in said
            ? { user: `${name}: ${said.user}` }
            : { assistant: `${name} ${answer(index)}` };
        });
      await world.play(talk(shared));
      for (let turns = shared + 1; turns < 9; turns += 1)
        for (const name of ['Left', 'Right'])
          await world.play(branch(name, turns), undefined, turns * 2 - 1);
      expect(await outcomeIn(world)).toEqual(NO_LOSS);
    });

    test('by a second run of the same script', async () => {
      const world = await open();
      for (const history of [talk(5), talk(5), withReplies(talk(5), 'OK')])
        await world.play(history);
      expect(await outcomeIn(world)).toEqual(NO_LOSS);
    });

    test('by a chain whose history the upstream keeps', async () => {
      const world = await open({ wire: RESPONSES });
      for (let turn = 0; turn < 5; turn += 1) {
        if (turn === 3) world.restart();
        await world.send([{ user: turn === 0 ? RULE : question(turn) }], {
          reply: answer(turn),
          replyId: `resp_${turn}`,
          extra: turn === 0 ? {} : { previous_response_id: `resp_${turn - 1}` },
        });
      }
      expect(await outcomeIn(world)).toEqual(NO_LOSS);
      expect(await world.sessions()).toHaveLength(1);
    });

    test('by any history that only grows', async () => {
      const text = fc.constantFrom('OK', 'Go on.', RULE, SUMMARY, question(1), answer(1));
      const turn = fc.tuple(text, fc.nat(2), text);
      await fc.assert(
        fc.asyncProperty(
          fc.constantFrom(...WIRES),
          fc.array(turn, { maxLength: 10 }),
          async (wire, turns) => {
            const world = await open({ wire });
            await world.play(
              turns.flatMap(([user, calls, assistant], at) => [
                { user },
                ...Array.from({ length: calls }, (_, each) => ({
                  call: `c${at}-${each}`,
                  output: user,
                })),
                { assistant },
              ]),
            );
            expect(await outcomeIn(world)).toEqual(NO_LOSS);
          },
        ),
        { seed: 7, numRuns: 25 },
      );
    });
  });
});

test('a second run of a script that slides has the same receipts, in a session of its own', async () => {
  const world = await observedWorld();
  for (let run = 0; run < 2; run += 1) await world.play(talk(8), last(5));
  expect((await world.sessions()).map(({ compactionCount }) => compactionCount)).toEqual([5, 5]);
});

test('of two conversations side by side, a summary goes to the one that it is about', async () => {
  const world = await observedWorld();
  await world.play(talk(4));
  await world.play(
    ['Always water the tomatoes at dawn.', 'Which beans climb?', 'When do pears ripen?'].flatMap(
      (user) => [{ user }, { assistant: `As to "${user}", ask a gardener.` }],
    ),
  );
  await world.send([{ user: SUMMARY }, { user: question(4) }]);
  expect(await world.pending()).toEqual([RULE]);
});
