/** What one API allows or keeps, and the others do not. */
import { expect, test } from 'vitest';
import { observedWorld, question, RULE, talk } from './testing/observed.ts';
import { logOf, MESSAGES, RESPONSES, type Wire } from './testing/wire.ts';

const FACT = 'Refunds are paid out in euros.';
const ASKED = { role: 'user', content: 'How are refunds paid out?' };

async function restoring(wire: Wire) {
  const world = await observedWorld({ wire, restore: true, session: 'one' });
  await world.add(FACT);
  return world;
}

test('nothing is added to results for calls that code made', async () => {
  const world = await restoring(MESSAGES);
  const answering = (type: string) => {
    const call = { type: 'tool_use', id: type, name: 'read', input: {}, caller: { type } };
    const result = { type: 'tool_result', tool_use_id: type, content: 'Done.' };
    const messages = [
      ASKED,
      { role: 'assistant', content: [call] },
      { role: 'user', content: [result] },
    ];
    return world.send([], { extra: { messages } });
  };
  expect(await answering('code_execution_20260120')).not.toContain(FACT);
  expect(await answering('direct')).toContain(FACT);
});

test('nothing follows a compaction trigger', async () => {
  const input = [ASKED, { type: 'compaction_trigger' }];
  const sent = await (await restoring(RESPONSES)).send([], { extra: { input } });
  expect(JSON.parse(sent).input).toEqual(input);
});

test("a memory goes into the user's message, though a system message comes last", async () => {
  const messages = [ASKED, { role: 'system', content: 'Be brief.' }];
  const sent = JSON.parse(await (await restoring(MESSAGES)).send([], { extra: { messages } }));
  expect(JSON.stringify(sent.messages[0])).toContain(FACT);
  expect(sent.messages[1]).toEqual(messages[1]);
});

test('a chain gets a memory until a request with it has been answered', async () => {
  const world = await restoring(RESPONSES);
  const extra = { input: [ASKED], previous_response_id: 'resp_0' };
  expect(await world.send([], { extra })).toContain(FACT);
  expect(await world.send([], { extra, reply: 'In euros.' })).toContain(FACT);
  expect(await world.send([], { extra })).not.toContain(FACT);
});

test("Anthropic's thread is one session with every turn", async () => {
  const world = await observedWorld({ wire: MESSAGES });
  await world.send([{ user: RULE }], { reply: 'Noted.', extra: { thread: { type: 'create' } } });
  const thread = { type: 'continue', previous_message_id: 'msg_1' };
  for (const turn of [1, 2])
    await world.send([{ user: question(turn) }], { reply: 'It sorts.', extra: { thread } });
  expect(await world.sessions()).toHaveLength(1);
  expect(await world.run('history', { search: 'customer email' })).toHaveLength(1);
});

test("OpenAI's own compaction is an encrypted summary, from the request that returns it", async () => {
  const summary = { type: 'compaction', encrypted_content: 'c2VhbGVk' };
  const reply = (text: string) => {
    const { output } = RESPONSES.reply(text) as { output: object[] };
    return { output: text === 'Compacted.' ? [summary, ...output] : output };
  };
  const world = await observedWorld({ wire: { ...RESPONSES, reply }, session: 'one' });
  await world.play(talk(3));
  await world.send([...talk(3), { user: question(3) }], { reply: 'Compacted.' });
  const input = [...reply('Compacted.').output, { role: 'user', content: question(4) }];
  await world.send([], { extra: { input } });

  const [receipt, ...others] = await world.receipts();
  expect([receipt?.trigger, others]).toEqual(['summary', []]);
  expect(receipt?.items.find(({ text }) => text === RULE)?.fate).toBe('unknown');
});

test('shell output is trimmed, and keeps its outcome', async () => {
  const world = await observedWorld({ wire: RESPONSES, budget: 2000 });
  const outcome = { type: 'exit', exit_code: 1 };
  const input = ['a', 'b'].flatMap((call_id) => [
    { type: 'shell_call', call_id, action: { commands: ['make'] } },
    {
      type: 'shell_call_output',
      call_id,
      output: [{ stdout: logOf(call_id, 5000), stderr: 'Failed.', outcome }],
    },
  ]);
  const sent = JSON.parse(await world.send([], { extra: { input: [ASKED, ...input] } }));
  expect(sent.input[2].output).toEqual([
    { stdout: expect.stringContaining('Output stored'), stderr: '', outcome },
  ]);
});

test('a result that comes without its call is not trimmed, since it may be an expansion', async () => {
  const world = await observedWorld({ wire: RESPONSES, budget: 2000 });
  const input = [{ type: 'function_call_output', call_id: 'a', output: logOf('a', 40_000) }];
  const sent = await world.send([], { extra: { input, previous_response_id: 'resp_0' } });
  expect(JSON.parse(sent).input).toEqual(input);
});
