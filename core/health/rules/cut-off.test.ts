import { expect, test } from 'vitest';
import { autoMemoryFolder } from '../../harnesses/claude-code/paths.ts';
import { healthWorld } from '../../testing/health.ts';

const items = (count: number, words: string) =>
  Array.from({ length: count }, (_, index) => `- ${words} ${index + 1000}\n`).join('');

test('the index is cut after 200 lines, not counting comments', async () => {
  const world = await healthWorld({});
  const index = `${autoMemoryFolder(world.context.environment, world.project)}/MEMORY.md`;
  world.write({ [index]: `<!-- Kept by hand -->\n${items(200, 'Topic')}` });
  expect(await world.found('cut-off')).toEqual([]);

  world.append(index, '- 金额用整数分。\n- Deploy on Mondays.\n');
  const [finding, ...others] = await world.found('cut-off');
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ severity: 'error', file: { line: 202 }, fixes: [] });
  expect(finding?.memories).toHaveLength(2);
  expect(finding?.evidence.slice(1).map(({ text }) => text)).toEqual([
    '金额用整数分。',
    'Deploy on Mondays.',
  ]);
});

test("Codex's cap is shared with nested files, and its setting moves it", async () => {
  // Lines of 128 bytes, so 256 of them fit.
  const line = '字'.repeat(40);
  const world = await healthWorld(
    {
      'AGENTS.md': items(250, line),
      'web/AGENTS.md': items(10, line),
      'api/AGENTS.md': items(6, line),
    },
    { isRepository: true },
  );
  expect(await world.found('cut-off')).toMatchObject([
    {
      message: 'Codex stops reading `AGENTS.md` at line 7, and misses 4 memories.',
      file: { path: 'web/AGENTS.md' },
    },
  ]);
  world.write({ '~/.codex/config.toml': 'project_doc_max_bytes = 65536\n' });
  expect(await world.found('cut-off')).toEqual([]);
});

test('moving a section makes room', async () => {
  const world = await healthWorld({
    'AGENTS.md': `## History\n\n${items(300, 'words '.repeat(20))}\n## Style\n\n- Use tabs.\n`,
  });
  await world.fix('cut-off');
  expect(await world.found('cut-off')).toEqual([]);
});

test.each(['# Shop', '# Shop\n\nA web shop.\n\n## Rules', '## Empty\n\n## Rules'])(
  'the section that has all the rules stays, under %j',
  async (top) => {
    const text = `${top}\n\n${items(300, 'words '.repeat(20))}`;
    const world = await healthWorld({ 'AGENTS.md': text });
    const found = [...(await world.found('cut-off')), ...(await world.found('oversized'))];
    expect(found).toMatchObject([{ fixes: [] }, { fixes: [] }]);
  },
);
