import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatOf } from './formats/index.ts';
import { readOutput } from './outputs.ts';
import { observedWorld, question, RULE, SYSTEM, type ObservedWorld } from './testing/observed.ts';
import { CHAT, logOf, WIRES, type Said } from './testing/wire.ts';
import { tokensOf } from './tokens.ts';
import { stubsFor } from './trim.ts';

const BUDGET = 65_000;
const STUB = /\[Output stored[^\]]*expand (\w+)\]/g;
const stubsIn = (body: string) => Array.from(body.matchAll(STUB), ([, id]) => id!);

/** The person speaks before every tenth call. */
function work(lengths: number[]): Said[] {
  return lengths.flatMap((length, index) => [
    ...(index % 10 === 0 ? [{ user: index === 0 ? RULE : question(index) }] : []),
    { call: `call_${index}`, output: logOf(`call_${index}`, length) },
  ]);
}
/** 900,000 tokens of four characters. */
const longWork = (results: number) => work(Array(results).fill(3_600_000 / results));

describe.each(WIRES)('900,000 tokens in $name', (wire) => {
  async function expectTrimmed(world: ObservedWorld, history: Said[], body: string) {
    expect(tokensOf(JSON.parse(body))).toBeLessThan(BUDGET);
    expect(Buffer.byteLength(body) / 4).toBeLessThan(BUDGET);
    // With the outputs back it is the client's request, so nothing else was touched.
    const expanded = body.replace(STUB, (_, id) =>
      JSON.stringify(readOutput(world.store, id)).slice(1, -1),
    );
    expect(expanded === JSON.stringify(wire.request(history, SYSTEM))).toBe(true);
    expect(await world.pending()).toEqual([]);
  }

  test.each([6, 60, 500])(
    'go out under the budget when %i results come at once',
    async (results) => {
      const world = await observedWorld({ wire, budget: BUDGET });
      const history = longWork(results);
      await expectTrimmed(world, history, await world.send(history));
      expect(await world.triggers()).toEqual(['budget']);
    },
  );

  test.each(wire === CHAT ? [12, 300] : [100])(
    'and as %i results come one by one, with a receipt for each trim',
    async (results) => {
      const world = await observedWorld({ wire, budget: BUDGET });
      const history = longWork(results);
      const sent = [...(await world.play(history)), await world.send(history)];
      await expectTrimmed(world, history, sent.at(-1)!);
      expect(Math.max(...sent.map(({ length }) => length)) / 4).toBeLessThan(BUDGET);

      // Between trims, each request starts with the whole of the one before, so the cache holds.
      const trims = sent.filter(
        (body, at) => at > 0 && !body.startsWith(sent[at - 1]!.slice(0, -2)),
      );
      expect(trims.length).toBeLessThan(45);
      const counts = new Set(sent.map((body) => stubsIn(body).length));
      expect(await world.triggers()).toEqual(Array(counts.size - 1).fill('budget'));
    },
    180_000,
  );
});

test('the stubs of a longer conversation include those of its beginning', async () => {
  const stubbed = (history: Said[]) => {
    const { messages } = formatOf('POST', CHAT.path)!.read(CHAT.request(history))!;
    return stubsFor(messages, 100, 5000).map(({ output }) => output.callId);
  };
  const lengths = fc.array(fc.oneof(fc.nat(600), fc.nat(30_000)), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(lengths, fc.nat(40), (all, cut) => {
      const earlier = stubbed(work(all.slice(0, cut)));
      expect(stubbed(work(all)).slice(0, earlier.length)).toEqual(earlier);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a request under the budget is left as it is, and a retry or a restart makes no second receipt', async () => {
  const world = await observedWorld({ budget: 5000 });
  expect(stubsIn(await world.send(work([4000])))).toEqual([]);
  const history = work(Array(8).fill(4000));
  const first = await world.send(history);
  expect(await world.send(history)).toBe(first);
  world.restart();
  expect(await world.send(history)).toBe(first);
  expect(await world.triggers()).toEqual(['budget']);
});

test('what the agent has just expanded reaches it', async () => {
  const world = await observedWorld({ budget: 5000 });
  const output = logOf('page', 30_000);
  const expansion = { call: 'x', tool: 'mcp__memoscope__expand', output };
  expect(await world.send([...work([30_000]), expansion])).toContain(JSON.stringify(output));
});

test('a purge clears the outputs that quote a memory, and those of a session', async () => {
  const world = await observedWorld({ budget: 1000 });
  const text = 'The vault opens with the phrase amber lantern meadow.';
  const { id } = await world.add(text);
  const history = [
    { user: RULE },
    { call: 'a', output: `${text}\n${logOf('a', 9000)}` },
    { call: 'b', output: logOf('b', 9000) },
  ];
  const ids = stubsIn(await world.send(history));
  const stored = () => ids.map((each) => readOutput(world.store, each) !== undefined);
  expect(stored()).toEqual([true, true]);

  await world.run('purge', { id });
  expect(stored()).toEqual([false, true]);
  await world.send(history);
  expect(readOutput(world.store, ids[0]!)).not.toContain('amber lantern');

  await world.run('purge', { id: (await world.sessions())[0]!.id });
  await world.send(history);
  expect(stored()).toEqual([false, false]);
});
