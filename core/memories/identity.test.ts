import { expect, test } from 'vitest';
import { healthWorld } from '../testing/health.ts';
import { worldWith } from '../testing/world.ts';

const SAFE = 'Delete merged branches with `git branch -d`.';
const FORCED = 'Delete merged branches with `git branch -D`.';

test("a write's case does not count, except in an option", async () => {
  const world = await worldWith();
  for (const text of [SAFE, FORCED, 'delete MERGED branches with git branch -D'])
    await world.add(text);
  expect(await world.texts()).toEqual([FORCED, SAFE]);
  expect((await world.run('verify', {})).problems).toEqual([]);
});

test.each([
  ['Build with go build ./...', 'Build with go build ./'],
  ['Call `save!`.', 'Call `save`.'],
])('"%s" is not "%s"', async (...texts) => {
  const world = await worldWith();
  for (const text of texts) await world.add(text);
  expect(await world.texts()).toEqual(texts.toSorted());
});

test('a list marker gets no revoked text back in, and stays in a new one', async () => {
  const world = await worldWith();
  await world.run('revoke', { ids: [(await world.add('Use npm.')).id] });
  for (const text of ['- Use npm.', '1. Use npm.', '1. FC is a name.']) await world.add(text);
  expect(await world.texts()).toEqual(['1. FC is a name.']);
});

test.each([true, false])(
  'lines that differ in the case of an option are two memories (found together: %s)',
  async (isTogether) => {
    const other = { 'AGENTS.md': `- ${FORCED}\n` };
    const world = await worldWith({ 'CLAUDE.md': `- ${SAFE}\n`, ...(isTogether && other) });
    world.write(other);
    await world.scan();
    const { stillSaidIn } = await world.run('revoke', { ids: [(await world.find('-D')).id] });
    expect([world.read('CLAUDE.md'), stillSaidIn]).toEqual([`- ${SAFE}\n`, []]);
    expect(await world.run('list', {})).toMatchObject({
      memories: [{ text: SAFE, isDiverged: false }],
    });
  },
);

test('an import keeps both, and neither is called a copy', async () => {
  const world = await healthWorld({ 'CLAUDE.md': `- ${SAFE}\n- ${FORCED}\n` });
  expect(await world.found('duplicate')).toEqual([]);
  const empty = await worldWith();
  const lines = [SAFE, FORCED].map((content) => `- ${content}`);
  await empty.run('import', { text: lines.join('\n') });
  expect(await empty.texts()).toEqual([FORCED, SAFE]);
});
