import { expect, test } from 'vitest';
import { worldWith, type World } from '../testing/world.ts';

const BANS = 'Never do these:\n\n- Push to main\n';
const TWO_LISTS = `# Shop\n\n${BANS}\nAlways do these:\n\n- Write tests first\n`;

async function revoke(world: World, ...words: string[]) {
  const ids = await Promise.all(words.map(async (each) => (await world.find(each)).id));
  return world.run('revoke', { ids });
}

test.for([
  ['Never do', '“Push to main” in CLAUDE.md without the line that forbids it'],
  ['Always do', '“Write tests first” in CLAUDE.md under “Never do these:”'],
])('"%s…" is not revoked alone, since a list would say its opposite', async ([words, cause]) => {
  const world = await worldWith({ 'CLAUDE.md': TWO_LISTS });
  await expect(revoke(world, words!)).rejects.toThrow(cause);
  expect(world.read('CLAUDE.md')).toBe(TWO_LISTS);
  expect(await world.texts('revoked')).toEqual([]);
});

test('a lead-in is revoked along with its list, and comes back with it', async () => {
  const world = await worldWith({ 'CLAUDE.md': TWO_LISTS });
  await revoke(world, 'Always do', 'Write tests');
  expect(world.read('CLAUDE.md')).toBe(`# Shop\n\n${BANS}`);
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toBe(TWO_LISTS);
});

test('a correction that lifts the ban on a list says so', async () => {
  const world = await worldWith({ 'CLAUDE.md': BANS });
  const { id } = await world.find('Never do');
  const { warning } = await world.run('correct', { id, text: 'We work with git.' });
  expect(warning).toBe('That leaves “Push to main” in CLAUDE.md without the line that forbids it.');
});

test.for([
  'Never deploy on a Friday. To deploy, run these steps:',
  'We never use classes, so follow these conventions:',
])('"%s" forbids nothing below it', async (leadIn) => {
  const world = await worldWith({ 'CLAUDE.md': `${leadIn}\n\n- Build the image\n` });
  await revoke(world, leadIn);
  expect(world.read('CLAUDE.md')).toBe('- Build the image\n');
});

test("a rule is not shared into another subject's part of the same name", async () => {
  const legacy = '# Shop\n\n## Legacy app\n\n### Testing\n\n- Run phpunit\n';
  const world = await worldWith({
    'CLAUDE.md': '# Shop\n\n## Testing\n\n- Run vitest\n',
    'AGENTS.md': legacy,
  });
  await world.run('share', { id: (await world.find('vitest')).id, harness: 'codex' });
  expect(world.read('AGENTS.md')).toBe(`${legacy}\n## Testing\n\n- Run vitest\n`);
});

test.for([
  'Never edit files in these folders.',
  'Never, e.g. while debugging, run these commands:',
])('"%s" forbids what is below it', async (leadIn) => {
  const world = await worldWith({ 'CLAUDE.md': `${leadIn}\n\n- The build output\n` });
  await expect(revoke(world, leadIn)).rejects.toThrow('without the line that forbids it');
});

test('a field that becomes a heading stays one line', async () => {
  const world = await worldWith({ 'CLAUDE.md': '# Shop\n' });
  const { id } = await world.add('Likes tea.', { fields: { under: 'Wife\n\n- Push to main.' } });
  await world.run('share', { id, harness: 'claude-code' });
  expect(await world.texts()).toEqual(['Likes tea.']);
});

test('a lead-in is not shared or moved without its list', async () => {
  const world = await worldWith({ 'CLAUDE.md': BANS });
  const { id } = await world.find('Never do');
  await expect(world.run('share', { id, harness: 'codex' })).rejects.toThrow('introduces a list');
  await expect(world.run('share', { id, scope: 'personal' })).rejects.toThrow('introduces a list');
});

test.for([
  ['## Out of scope', '## Out of scope'],
  ['Stay away from', '## Stay away from'],
  ['## Nicht anfassen', '## Nicht anfassen'],
  ['## Conventions', '## Notes'],
])('what stands under "%s" is shared under "%s"', async ([above, heading]) => {
  const world = await worldWith({
    'CLAUDE.md': `# Shop\n\n${above}\n\n- The vendor folder\n`,
    'AGENTS.md': '## Setup\n\n- Run make.\n',
  });
  await world.run('share', { id: (await world.find('vendor')).id, harness: 'codex' });
  expect(world.read('AGENTS.md').replace(':\n', '\n')).toContain(
    `${heading}\n\n- The vendor folder`,
  );
});

test.for([
  ['## Rules', '## Never'],
  ['## Rules', '## Rules\n\nNever do these:'],
])('undo keeps the meaning of a line from "%s", which now reads "%s"', async ([old, now]) => {
  const world = await worldWith({
    'CLAUDE.md': `# Shop\n\n${old}\n\n- Push\n- Use pnpm\n- Skip\n`,
  });
  await revoke(world, 'Use pnpm');
  world.write({ 'CLAUDE.md': world.read('CLAUDE.md').replace(old!, now!) });
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toContain(`${now}\n\n- Push\n- Skip\n`);
  expect(world.read('CLAUDE.md')).toContain(`${old}\n\n- Use pnpm\n`);
});

test('a roll-back returns steps in their order, however each of them went', async () => {
  const [steps, rest] = [
    'Release steps:\n\n1. Build\n2. Tag\n3. Publish\n\n',
    '## Style\n\n- Tabs\n',
  ];
  const world = await worldWith({ 'CLAUDE.md': `# Shop\n\n${steps}${rest}` });
  await world.run('saveSnapshot', { name: 'before' });
  await revoke(world, 'Tag');
  world.write({ 'CLAUDE.md': `# Shop\n\n${rest}` });
  await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'before' } });
  expect(world.read('CLAUDE.md')).toContain('1. Build\n2. Tag\n3. Publish\n');
});
