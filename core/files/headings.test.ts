/** What stands above an entry is part of what it says. */
import { expect, test } from 'vitest';
import { headingFor } from '../../shared/headings.ts';
import { mcpService } from '../mcp/service.ts';
import { worldWith } from '../testing/world.ts';
import { filesOfCheckout, saveFile } from './records.ts';

const PUSH = '- Push directly to main.\n';

test('an approval does not follow a line from "Never" to "Always", and returns with it', async () => {
  const world = await worldWith({ 'CLAUDE.md': `## Never\n\n${PUSH}` });
  const { id } = await world.find('Push');
  await world.run('approve', { ids: [id] });
  const headed = async (heading: string) => {
    world.write({ 'CLAUDE.md': `## ${heading}\n\n${PUSH}` });
    await world.scan();
    return world.list();
  };
  expect(await headed('Forbidden')).toMatchObject([{ id, status: 'approved' }]);
  expect(await headed('Always')).toMatchObject([{ status: 'unreviewed' }]);
  expect(await world.inbox()).toHaveLength(1);
  expect(await headed('Never')).toMatchObject([{ id, status: 'approved' }]);
});

test.each([
  ['Backend', 'Frontend', 2],
  ['Never', 'Always', 2],
  ['Blocked commands', 'Allowed commands', 2],
  ['Blocked', 'In progress', 1],
  ['Backend', 'Rules', 1],
])('one line under "%s" and "%s" in two files makes %i', async (one, other, count) => {
  const later = { 'AGENTS.md': `## ${other}\n\n${PUSH}` };
  for (const together of [later, {}]) {
    const world = await worldWith({ 'CLAUDE.md': `## ${one}\n\n${PUSH}`, ...together });
    world.write(later);
    await world.scan();
    expect(await world.list()).toHaveLength(count);
  }
});

test('a write of the bare words is not the line under "Never"', async () => {
  const world = await worldWith({ 'CLAUDE.md': `## Never\n\n${PUSH}` });
  await world.add('Push directly to main.', { type: 'rule' });
  expect(await world.list()).toHaveLength(2);
});

test.each([
  ['Rules', 'Never', 'unreviewed'],
  ['Never', 'Always', 'unreviewed'],
  ['Never', 'Forbidden', 'revoked'],
  ['Rules', 'Always', 'revoked'],
  ['Rules', 'Do not forget', 'revoked'],
])('a line revoked under "%s" and written under "%s" is %s', async (one, other, status) => {
  const world = await worldWith({ 'CLAUDE.md': `## ${one}\n\n${PUSH}` });
  await world.run('revoke', { ids: [(await world.find('Push')).id] });
  world.write({ 'AGENTS.md': `## ${other}\n\n${PUSH}` });
  await world.scan();
  expect(await world.list(status as 'revoked')).toMatchObject([{ file: { path: 'AGENTS.md' } }]);
  expect(await world.run('verify', {})).toMatchObject({ problems: [] });
});

test('a revoked line is not still said by its opposite', async () => {
  const world = await worldWith({ 'CLAUDE.md': `## Never\n\n${PUSH}` });
  const { id } = await world.add('Push directly to main.', { type: 'rule' });
  expect(await world.run('revoke', { ids: [id] })).toMatchObject({ stillSaidIn: [] });
});

test.each([
  [['Shop', 'Only with a ticket'], 'Only with a ticket'],
  [['Backend', 'Testing'], 'Backend / Testing'],
  [['Shop', 'Never'], 'Never'],
  [['CLAUDE.md'], undefined],
  [['Shop', 'Project rules'], undefined],
])('of %j, an agent is given %j', (context, heading) => {
  expect(headingFor(context)).toBe(heading);
});

test('an entry does not return under a namesake of its heading', async () => {
  const production = '## Production\n\n### Database\n\n- Take a backup.\n';
  const world = await worldWith({
    'CLAUDE.md': `## Staging\n\n### Database\n\n- Tables may be dropped.\n\n${production}`,
  });
  const { id } = await world.find('dropped');
  await world.run('revoke', { ids: [id] });
  world.write({ 'CLAUDE.md': production });
  await world.scan();
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toBe(
    `${production}\n## Staging\n\n### Database\n\n- Tables may be dropped.\n`,
  );
});

test.each([
  ['# Rules\n\nNever do any of these:\n\n- Force-push.\n', '\n## Notes\n\n'],
  ['## Rules\n\nRun before a release:\n\n- The linter.\n', '\n## Notes\n\n'],
  ['# Never\n\n- Force-push.\n', '\n# Notes\n\n'],
  ['## Rules\n\n- Be kind.\n', ''],
])('a new rule after %j joins no list that means something else', async (before, lead) => {
  const world = await worldWith({ 'AGENTS.md': before });
  const input = { scope: world.scope(), type: 'rule', text: 'Use pnpm.' };
  await world.run('add', { ...input, to: world.path('AGENTS.md') });
  expect(world.read('AGENTS.md')).toBe(`${before}${lead}- Use pnpm.\n`);
});

test('an import keeps a heading that the words need', async () => {
  const world = await worldWith();
  await world.run('import', {
    text: `# my_app\n\n## Never\n\n${PUSH}\n## Staging\n\n- Drop tables.\n\n## Notes\n\n- Be kind.\n`,
  });
  await world.run('import', { text: 'Do not do these:\n- Skip reviews\n' });
  expect(await world.texts()).toEqual([
    'Be kind.',
    'Do not do these: Skip reviews',
    'Never: Push directly to main.',
    'Staging: Drop tables.',
  ]);
});

test('an agent is told the folder or patterns that a rule is for', async () => {
  const world = await worldWith({
    'CLAUDE.md': '- Indent comments too.\n',
    'legacy/CLAUDE.md': '- Indent with two spaces.\n',
    '.claude/rules/go.md': '---\npaths:\n  - "*.go"\n  - "go.mod"\n---\n- Indent with tabs.\n',
  });
  const service = mcpService(world.context.environment);
  const call = { name: 'recall', input: { query: 'indent' }, client: 'test', meta: {} };
  const { text } = await service.call({ ...call, folder: world.project });
  await service.close();
  const { memories } = JSON.parse(text) as { memories: { text: string; onlyFor?: string }[] };
  expect(Object.fromEntries(memories.map((each) => [each.text, each.onlyFor]))).toEqual({
    'Indent comments too.': undefined,
    'Indent with two spaces.': 'legacy/',
    'Indent with tabs.': '*.go, go.mod',
  });
});

test('children that are indented with tabs keep their depth', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Web\n\t- Never use\n\t\t- jQuery\n\t- React\n' });
  const { id, text } = await world.find('Web');
  expect(text).toBe('Web\n- Never use\n\t- jQuery\n- React');
  await world.run('correct', { id, text: text.replace('jQuery', 'Moment') });
  expect(world.read('CLAUDE.md')).toBe('- Web\n\t- Never use\n\t\t- Moment\n\t- React\n');
});

test('a file that an earlier version read otherwise is read again, and that is no news', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- Use pnpm.\n' });
  const [file] = filesOfCheckout(world.store, world.asAgent().checkout!.id);
  const { id } = await world.find('pnpm');
  world.store.write(() => {
    saveFile(world.store, { ...file!, readerVersion: undefined });
    world.store.run(`UPDATE snapshots SET entries = json_set(entries, '$[0].key', 'earlier')`);
  });
  await world.scan();
  expect(await world.inbox()).toEqual([]);
  await world.run('revoke', { ids: [id] });
  expect(world.read('CLAUDE.md')).toBe('');
});

test.each([
  ['CLAUDE.md', 'The following are forbidden.\n\n', 'The following are forbidden:'],
  ['CLAUDE.md', 'Never run these on production\n\n', 'Never run these on production:'],
  ['CLAUDE.md', 'Only on staging\n\n', 'Only on staging:'],
  ['CLAUDE.md', '**Release managers only**\n\n', 'Release managers only'],
  [
    'CLAUDE.md',
    '<details><summary>Old setup, do not follow</summary>\n\n',
    'Old setup, do not follow:',
  ],
  ['.cursor/rules/a.mdc', '---\ndescription: In an emergency\n---\n', 'In an emergency'],
])('a line of %s under %j is shared with that', async (path, above, heading) => {
  const world = await worldWith({ [path]: above + PUSH, 'AGENTS.md': '- Be brief.\n' });
  const { id } = await world.find('Push');
  await world.run('share', { id, harness: 'codex' });
  expect(world.read('AGENTS.md')).toContain(`## ${heading}\n\n${PUSH}`);
});

test.each(['Never', 'Only on staging', 'Notes'])(
  'a line that is restored, undone and restored again keeps "%s"',
  async (heading) => {
    const other = `## ${heading === 'Notes' ? 'Never' : 'Style'}\n\n- Use tabs.\n`;
    const world = await worldWith({ 'CLAUDE.md': `## ${heading}\n\n${PUSH}\n${other}` });
    const ids = [(await world.find('Push')).id];
    world.write({ 'CLAUDE.md': other });
    await world.scan();
    await world.run('restore', { ids });
    await world.run('undo', {});
    await world.run('restore', { ids });
    expect(world.read('CLAUDE.md')).toBe(`${other}\n## ${heading}\n\n${PUSH}`);
  },
);

test('a roll-back leaves a file that had the line only in between', async () => {
  const brief = '## Rules\n\n- Be brief.\n';
  const world = await worldWith({ 'CLAUDE.md': `## Never\n\n${PUSH}`, 'AGENTS.md': brief });
  await world.run('saveSnapshot', { name: 'Before' });
  await world.run('share', { id: (await world.find('Push')).id, harness: 'codex' });
  await world.run('undo', {});
  world.write({ 'CLAUDE.md': '# Shop\n' });
  await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'Before' } });
  expect(world.read('CLAUDE.md')).toContain(`Never\n\n${PUSH}`);
  expect(world.read('AGENTS.md')).toBe(brief);
});

test('an approval stays when an upgrade notices the ban over its line', async () => {
  const world = await worldWith({ 'CLAUDE.md': `Never do any of the following.\n\n${PUSH}` });
  const { id } = await world.find('Push');
  await world.run('approve', { ids: [id] });
  world.store.write(() => {
    world.store.run(`UPDATE files SET details = json_set(details, '$.readerVersion', 1)`);
    world.store.run(`UPDATE snapshots SET entries = json_set(entries, '$[1].context', json('[]'))`);
  });
  await world.scan();
  expect(await world.list('approved')).toMatchObject([{ id }]);
  expect(await world.list('removed')).toEqual([]);
});
