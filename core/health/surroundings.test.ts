import { expect, test } from 'vitest';
import { healthWorld } from '../testing/health.ts';

test.each([
  '## Reset\n1. Stop the web server.\n2. Delete data.\n\n## Rotate keys\n1. Stop the web server.\n',
  '## Fixing a bug\n1. Run the unit tests.\n2. Fix the code.\n3. Run the unit tests.\n',
  '## Before a commit\n- Run the full test suite.\n\n## Before a release\n- Run the full test suite.\n',
])('%j repeats itself on purpose', async (text) => {
  expect(await (await healthWorld({ 'CLAUDE.md': text })).found('duplicate')).toEqual([]);
});

test('a numbered rule can still be a duplicate', async () => {
  const text = '1. Always sign your commits.\n2. Keep it short.\n3. Always sign your commits.\n';
  expect(await (await healthWorld({ 'CLAUDE.md': text })).found('duplicate')).toHaveLength(1);
});

test('a subject that each heading may give its own meaning fails no check', async () => {
  const rule = (length: number) => `- Keep the title under ${length} characters.\n`;
  const world = await healthWorld({
    'CLAUDE.md': `## Pull requests\n${rule(72)}\n## Blog posts\n${rule(60)}`,
  });
  expect(await world.found('conflict')).toMatchObject([{ severity: 'warning' }]);
});
