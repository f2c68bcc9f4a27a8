/** What a proxied session is said to be, where it differs from one read from a transcript. */
import { expect, test } from 'vitest';
import { answer, observedWorld, question, talk } from './testing/observed.ts';
import { logOf } from './testing/wire.ts';

test('a rule that slid out is missing, though a message like it stayed', async () => {
  const world = await observedWorld();
  const rule = 'Always keep the invoice export under 50 MB.';
  const history = talk(8, rule).with(8, { user: 'Was the invoice export under 80 MB yesterday?' });
  await world.play(history, (all) => all.slice(-9));
  const [first] = await world.receipts();
  expect(first!.items).toContainEqual(expect.objectContaining({ text: rule, fate: 'missing' }));
  expect((await world.run('inbox', {})).rows).toMatchObject([{ label: 'No longer sent' }]);
});

test('a trim starts from what would have been sent, earlier stubs included', async () => {
  const world = await observedWorld({ budget: 5000 });
  const calls = Array.from({ length: 30 }, (_, at) => ({
    call: `c${at}`,
    output: logOf(`c${at}`, 4000),
  }));
  await world.play([{ user: question(0) }, ...calls, { assistant: answer(0) }]);
  const [{ id }] = await world.sessions();
  const { compactions } = await world.run('session', { id });
  expect(compactions.length).toBeGreaterThan(3);
  for (const { tokensBefore, tokensAfter } of compactions) {
    expect(tokensBefore).toBeLessThan(6500);
    expect(tokensAfter).toBeLessThan(tokensBefore!);
  }
});
