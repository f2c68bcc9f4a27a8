/** The built proxy before an upstream that binds thinking blocks to what stood before them. */
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { logOf, MESSAGES } from '../core/proxy/testing/wire.ts';
import { worldWith } from '../core/testing/world.ts';
import { commandIn } from './testing/command.ts';
import { exchange, startProxy, startUpstream } from './testing/proxy.ts';

const UNBOUND =
  'Invalid `signature` in `thinking` block. The block is bound to a different conversation.';
const CALLS = ['a', 'b', 'c'].map((call) => ({ call, output: logOf(call, 6000) }));
const BODY = JSON.stringify(MESSAGES.request([{ user: 'Read the logs.' }, ...CALLS]));

async function sendThrough(refusal: string, ...flags: string[]) {
  const world = await worldWith();
  const upstream = await startUpstream(({ body }, response) =>
    body.includes('"signature"')
      ? response.writeHead(400, { 'content-encoding': 'gzip' }).end(gzipSync(refusal))
      : response.end(JSON.stringify(MESSAGES.reply('Every batch finished.'))),
  );
  const proxy = await startProxy(world, upstream.origin, ...flags);
  const answer = await exchange(proxy.origin, { path: MESSAGES.path }, BODY);
  const sent = upstream.received.map(({ body }) => JSON.parse(String(body)));
  return { world, answer, sent, notes: await proxy.stop() };
}

test('a trimmed request that is refused for its thinking blocks goes again without them', async () => {
  const { world, answer, sent, notes } = await sendThrough(UNBOUND, '--budget', '4000');
  expect(answer.status).toBe(200);
  expect(sent).toHaveLength(2);
  for (const { role, content } of sent[0].messages) if (role === 'assistant') content.shift();
  expect(sent[1]).toEqual(sent[0]);
  expect(notes).toContain('without its thinking blocks');
  expect(await commandIn(world).json('search', '--history', 'Every batch')).toHaveLength(1);
});

test.for([
  { refusal: 'max_tokens is too large.', flags: ['--budget', '4000'] },
  { refusal: UNBOUND, flags: [] },
])('with $flags, "$refusal" reaches the client as it came', async ({ refusal, flags }) => {
  const { answer, sent } = await sendThrough(refusal, ...flags);
  expect(answer).toMatchObject({ status: 400, body: gzipSync(refusal) });
  expect(sent).toHaveLength(1);
});
