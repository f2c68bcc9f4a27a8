import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { AppWindow } from './pages/app-window.ts';
import { expect, RULES, test } from './support/fixtures.ts';

async function openMatrix(app: AppWindow) {
  await app.goTo('Files');
  await app.page.getByRole('tab', { name: 'Who knows what' }).click();
}

async function shareFromCell(app: AppWindow, words: string, harness: string) {
  const row = app.rows('Memories by agent').filter({ hasText: words });
  await row.getByRole('button', { name: `Share with ${harness}…` }).click();
}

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
  await openMatrix(app);
  await shareFromCell(app, 'pnpm', 'Codex');
  await expect(app.editor.preview('AGENTS.md')).toContainText('Use pnpm for every script.');
  await app.editor.save();
  const row = app.rows('Memories by agent').filter({ hasText: 'pnpm' });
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

test('the matrix narrows to what some agents lack', async ({ workspace, launch }) => {
  workspace.scan({
    'CLAUDE.md': '- Log in JSON.\n- Use pnpm for every script.\n',
    'AGENTS.md': '- Log in JSON.\n',
  });
  const app = await launch();
  await openMatrix(app);
  await expect(app.rows('Memories by agent')).toHaveCount(2);
  await app.button('Only what some lack').click();
  await expect(app.rows('Memories by agent')).toHaveText([/pnpm/]);
  await expect(app.page.getByText(/^Comparing Claude Code, Codex/)).toBeVisible();

  await shareFromCell(app, 'pnpm', 'Codex');
  await expect(app.editor.preview('AGENTS.md')).toBeVisible();
  await app.editor.save();
  await expect(app.page.getByText(/know the same$/)).toBeVisible();
});

test('a share that cannot be made says why', async ({ workspace, launch }) => {
  workspace.scan({
    'CLAUDE.md': `${RULES}- Ship on\u202E Tuesdays.\n`,
    '.claude/rules/api.md': '---\npaths:\n  - "api/**"\n---\n- Version every endpoint.\n',
    'web/AGENTS.md': '- Write function components.\n',
  });
  const app = await launch();
  await openMatrix(app);
  const refusals = [
    ['pnpm', 'Cursor', 'would stop OpenCode from reading CLAUDE.md'],
    ['endpoint', 'Codex', 'Not with Codex, Cursor and OpenCode'],
    ['components', 'Codex', 'Codex has it already'],
    ['Tuesdays', 'Codex', 'has invisible characters'],
  ] as const;
  for (const [words, harness, cause] of refusals) {
    await shareFromCell(app, words, harness);
    await expect(app.editor.dialog).toContainText(cause);
    await expect(app.editor.dialog.getByRole('button', { name: 'Share' })).toBeDisabled();
    await app.press('Escape');
  }
});

test('a share with Codex hides nothing from OpenCode', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await openMatrix(app);
  await shareFromCell(app, 'pnpm', 'Codex');
  await expect(app.editor.dialog).toContainText('Only Codex reads AGENTS.override.md');
  await expect(app.editor.dialog).not.toContainText('private');
  await app.editor.save();
  const row = app.rows('Memories by agent').filter({ hasText: 'pnpm' });
  await expect(row.getByRole('img', { name: 'loads it at the start' })).toHaveCount(3);
  expect(existsSync(join(workspace.project, 'AGENTS.md'))).toBe(false);
});

test('the preview warns before a private memory is committed', async ({ workspace, launch }) => {
  workspace.write('../home/.claude/CLAUDE.md', '- Call me Sam.\n');
  workspace.commit('Start', { 'CLAUDE.md': RULES, 'AGENTS.md': RULES });
  workspace.scan({ 'CLAUDE.local.md': '- My sandbox is staging-7.\n' });
  const app = await launch();
  const warning = app.editor.dialog.getByRole('note').filter({ hasText: 'private memory' });
  await openMatrix(app);
  await shareFromCell(app, 'sandbox', 'Codex');
  await expect(warning).toContainText(/CLAUDE\.local\.md.*AGENTS\.md is committed/);
  await app.editor.dialog.getByRole('radio', { name: 'Move to Personal' }).check();
  await expect(app.editor.preview('CLAUDE.local.md')).toBeVisible();
  await expect(warning).toBeHidden();
  await app.press('Escape');

  await shareFromCell(app, 'Sam', 'Codex');
  await app.editor.dialog.getByRole('radio', { name: 'Move to orders' }).check();
  await expect(warning).toContainText(/\.claude\/CLAUDE\.md.* CLAUDE\.md is committed/);
});
