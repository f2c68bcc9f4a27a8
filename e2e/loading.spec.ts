import { expect, RULES, test } from './support/fixtures.ts';

test('what it sees: order, imports, conditions and what is left out', async ({
  workspace,
  launch,
}) => {
  workspace.commit('Start', {
    'CLAUDE.md': `${RULES}\n@docs/style.md\n`,
    'docs/style.md': '- Name booleans as questions.\n',
    '.claude/rules/api.md': '---\npaths:\n  - "api/**"\n---\n- Version every endpoint.\n',
    'AGENTS.md': '- Log in JSON.\n',
    'api/AGENTS.md': '- Validate every request body.\n',
  });
  workspace.scan({});
  const app = await launch();
  await app.goTo('Files');
  await app.press('g');
  const agent = app.page.getByRole('combobox', { name: 'Agent' });
  const files = app.rows('Loaded files');
  await agent.selectOption('Claude Code');
  await expect(files).toContainText([
    /^CLAUDE\.md\d+ tokens/,
    /docs\/style\.md.*Imported by CLAUDE\.md/,
    /api\.md.*For api\/\*\*/,
    /^AGENTS\.md.*CLAUDE\.md/,
  ]);

  await agent.selectOption('Codex');
  await app.page.getByRole('combobox', { name: 'Started in' }).fill('api');
  await expect(files).toHaveText([/^AGENTS\.md\d+ tokens/, /^api\/AGENTS\.md\d+ tokens/]);
});

test('the line where a cap cuts in is marked in the file', async ({ workspace, launch }) => {
  // Codex reads 32 KiB, which is 32 of these lines.
  const lines = Array.from({ length: 40 }, (_, index) =>
    `- Rule ${index + 1}:`.padEnd(1023, ` w${index}`),
  );
  workspace.scan({ 'AGENTS.md': `${lines.join('\n')}\n` });
  const app = await launch();
  await app.goTo('Files');
  await app.press('g');
  await app.page.getByRole('combobox', { name: 'Agent' }).selectOption('Codex');
  await expect(app.rows('Loaded files')).toHaveText([/Cut at line 33.*8 lines never read/]);
  await app.button('Codex stops reading at line 33').click();
  const entry = app.rows('Entries').filter({ hasText: 'Codex stops reading here' });
  await expect(entry).toContainText('Rule 33:');
  await expect(entry).toBeInViewport();
});

test('a memory is shared from an empty cell, and one correction fixes both files', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES, 'AGENTS.md': '- Log in JSON.\n' });
  const app = await launch();
  await app.goTo('Files');
  await app.page.getByRole('tab', { name: 'Who knows what' }).click();
  const row = app.rows('Memories by agent').filter({ hasText: 'pnpm' });
  await row.getByRole('button', { name: 'Share with Codex…' }).click();
  await expect(app.editor.preview('AGENTS.md')).toContainText('Use pnpm for every script.');
  await app.editor.save();
  await expect(row.getByRole('img', { name: 'Codex loads it at the start' })).toBeVisible();

  await app.openMemory('pnpm');
  await app.correctTo('Use bun for every script.');
  expect(workspace.read('CLAUDE.md')).toBe(RULES.replace('pnpm', 'bun'));
  expect(workspace.read('AGENTS.md')).toContain('Use bun for every script.');
  expect(workspace.read('AGENTS.md')).not.toContain('pnpm');
});

test('a memory moves to Personal, and back by undo', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('pnpm');
  await app.press('s');
  await app.editor.dialog.getByRole('radio', { name: 'Move to Personal' }).check();
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).not.toContain('pnpm');
  await app.press('u');
  await expect.poll(() => workspace.read('CLAUDE.md')).toBe(RULES);
});
