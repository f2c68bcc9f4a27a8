import { expect, test } from 'vitest';
import { healthWorld } from '../../testing/health.ts';

const section = (title: string, count: number, extra = '') =>
  `## ${title}\n\n${extra}${`${'Words about it. '.repeat(6)}\n`.repeat(count)}\n`;
const TOKEN = ['ghp', 'q7Zk2Lm9Xw4Rb8Tn'.repeat(3).slice(0, 36)].join('_');

test('the largest section without imports or secrets moves out, and undo puts it back', async () => {
  const text = [
    '# Shop\n\n',
    section('Imports', 60, 'See @a.md\n'),
    section('Keys', 55, `Push with ${TOKEN}\n`),
    section('接口 说明', 50),
    section('Style', 10),
  ].join('');
  const world = await healthWorld({ 'CLAUDE.md': text, 'a.md': 'Use tabs.\n' });
  expect(await world.found('oversized')).toMatchObject([
    { severity: 'warning', fixes: ['Move "接口 说明" to `docs/memory/接口-说明.md`'] },
  ]);
  await world.fix('oversized');
  expect(await world.found('oversized')).toEqual([]);
  expect(await world.found('not-loaded')).toEqual([]);
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toBe(text);
});

test.each(['Memory protocol', '项目记忆'])('"%s" must be in the first third', async (title) => {
  const protocol = `## ${title}\n\nRead docs/memory/decisions.md first.\n\n`;
  const world = await healthWorld({ 'AGENTS.md': protocol + section('Layout', 30) });
  expect(await world.found('oversized')).toEqual([]);
  world.write({ 'AGENTS.md': section('Layout', 30) + protocol });
  expect(await world.found('oversized')).toMatchObject([{ file: { line: 34 } }]);
  await world.fix('oversized');
  expect(await world.found('oversized')).toEqual([]);
});

test('files read on demand and sections about RAM are fine, and personal files get no fix', async () => {
  const world = await healthWorld({
    'docs/memory/decisions.md': section('Log', 200),
    'CLAUDE.md': section('Layout', 30) + section('Memory management', 2),
    '~/.claude/CLAUDE.md': section('Habits', 200),
  });
  expect(await world.found('oversized')).toMatchObject([{ scope: { id: 'personal' }, fixes: [] }]);
});
