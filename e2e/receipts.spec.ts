import { rmSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import type { Workspace } from './support/workspace.ts';

const FILE = '# Orders\n\n- Use pnpm for every script.\n';
const MIGRATIONS =
  'Never modify files under migrations/ because they have already run in production.';
const RETRIES = 'Retry a failed gateway call at most 3 times.';
const SUMMARY = 'The user is reworking the settlement job.\n- The ledger export is finished.';

function startSession(workspace: Workspace) {
  workspace.scan({ 'CLAUDE.md': FILE });
  return workspace.session('Rework settlement').say(MIGRATIONS).reply('Understood.');
}

test('a live compaction drops a rule, which is rescued and traced to its prompt for good', async ({
  workspace,
  launch,
}) => {
  const session = startSession(workspace);
  const app = await launch();
  await app.copyConversations();
  await expect(app.rows('Sessions')).toHaveCount(1);
  await app.goTo('Inbox');
  await expect(app.rows('Inbox')).toHaveCount(0);

  session.bash('pnpm test', '12 passed').compact(SUMMARY).reply('Carrying on.');
  await expect(app.rows('Inbox')).toHaveText([/Never modify files.*Rework settlement/]);
  await expect(app.pane('Statement')).toContainText('Not found');
  await app.press('s', 's');
  await expect(app.toast).toContainText('CLAUDE.md');
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.read('CLAUDE.md')).toContain(FILE);
  expect(workspace.read('CLAUDE.md')).toContain(`- ${MIGRATIONS}\n`);

  await app.openMemory('Never modify files');
  await expect(app.memory.chain.first()).toContainText(/You.*Rework settlement.*Never modify/);

  await app.electron.close();
  rmSync(session.path);
  const reopened = await launch();
  await reopened.openMemory('Never modify files');
  const link = reopened.memory.chain.first().getByRole('button', { name: 'Conversation' });
  await reopened.press('Tab');
  await link.press('Enter');
  await expect(reopened.conversation.target).toContainText(MIGRATIONS);
  await reopened.press('Escape');
  await expect(link).toBeFocused();
});

test('a statement is followed through each compaction, with the words that differ', async ({
  workspace,
  launch,
}) => {
  startSession(workspace)
    .say(RETRIES)
    .compact(`${SUMMARY}\n- ${RETRIES}`)
    .reply('Carrying on.')
    .compact(`${SUMMARY}\n- ${RETRIES.replace('3', '5')}`);
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Rework settlement');

  const row = app.receipt.row(RETRIES);
  await expect(row).toContainText(/Kept.*Changed.*Pending/);
  await row.getByText(RETRIES).click();
  await expect(app.receipt.quote('You said').locator('mark')).toHaveText(/3/);
  await expect(app.receipt.quote('summary 2').locator('mark')).toHaveText(/5/);
  await row.getByRole('button', { name: 'After 1: Kept' }).click();
  await expect(app.receipt.quote('summary 1')).toContainText('3 times');
});

test('a selection is dismissed at once, and undo brings it back', async ({ workspace, launch }) => {
  startSession(workspace).say(RETRIES).compact(SUMMARY);
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Rework settlement');
  await expect(app.rows('Statements')).toHaveText([/Pending/, /Pending/]);

  await app.press('Shift+J', 'd');
  await expect(app.rows('Statements')).toHaveText([/Dismissed/, /Dismissed/]);
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.rows('Statements')).toHaveText([/Pending/, /Pending/]);
});

test('approving a selection in the Inbox leaves its dropped statements', async ({
  workspace,
  launch,
}) => {
  startSession(workspace).compact(SUMMARY);
  workspace.remember('Codex', 'Events go through an outbox.');
  const app = await launch();
  await app.copyConversations();
  await app.goTo('Inbox');
  await expect(app.rows('Inbox')).toHaveCount(2);

  await app.press('Shift+J', 'a');
  await expect(app.rows('Inbox')).toHaveText([/Never modify/]);
  await expect(app.pane('Statement')).toContainText('Pending');
  await app.press('d');
  await expect(app.rows('Inbox')).toHaveCount(0);
});

test('a statement at risk is reworded and rescued before any compaction', async ({
  workspace,
  launch,
}) => {
  startSession(workspace);
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Rework settlement');
  await expect(app.rows('Statements')).toHaveText([/Never modify.*At risk/]);

  await app.press('Shift+S');
  await expect(app.editor.field('Text')).toHaveValue(MIGRATIONS);
  await app.editor.replaceText('Never edit a shipped migration.');
  await expect(app.editor.preview('CLAUDE.md')).toContainText('- Never edit a shipped migration.');
  await app.press('Enter');
  await expect(app.rows('Statements')).toHaveText([/Rescued to CLAUDE\.md/]);
  expect(workspace.read('CLAUDE.md')).toContain('- Never edit a shipped migration.\n');

  await app.press('u');
  await expect(app.rows('Statements')).toHaveText([/At risk/]);
  expect(workspace.read('CLAUDE.md')).toBe(FILE);
});

test('a rescue into the store alone changes no file', async ({ workspace, launch }) => {
  startSession(workspace).compact(SUMMARY);
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Rework settlement');

  await app.button('Rescue to…').click();
  await expect(app.editor.preview('CLAUDE.md')).toBeVisible();
  await app.editor.dialog.getByLabel('Save to').selectOption('Memoscope’s store alone');
  await app.editor.dialog.getByLabel('Type').selectOption('Decision');
  await app.editor.save();
  await app.button('Show the memory').click();
  await expect(app.memory.root).toContainText(/Approved.*Decision.*Never modify/);
  expect(workspace.read('CLAUDE.md')).toBe(FILE);
});

test('a statement with a redacted secret opens the editor, and is not saved as it is', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': FILE });
  const token = `ghp_${'a1B2'.repeat(9)}`;
  workspace.session('Deploy').say(`Always deploy with the token ${token}.`).compact(SUMMARY);
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Deploy');

  await app.button('Rescue').click();
  await expect(app.editor.field('Text')).toHaveValue(/\[redacted\]/);
  expect(workspace.read('CLAUDE.md')).toBe(FILE);
});

test('a handoff is shown, and then copied', async ({ workspace, launch }) => {
  startSession(workspace).bash('pnpm test', '12 passed').compact(SUMMARY);
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Rework settlement');

  await app.button('Handoff').click();
  await expect(app.editor.dialog).toContainText(MIGRATIONS);
  await app.editor.save();
  await expect(app.toast).toContainText('Copied the handoff');
  expect(await app.clipboard()).toMatch(/^# Handoff: Rework settlement.*Never modify.*pnpm test/s);
});

test('a compaction without a readable summary is one row that says so', async ({
  workspace,
  launch,
}) => {
  startSession(workspace)
    .line({ type: 'system', subtype: 'compact_boundary', parentUuid: null })
    .reply('Carrying on.');
  const app = await launch();
  await app.copyConversations();
  await app.goTo('Inbox');
  await expect(app.rows('Inbox')).toHaveText([/could not check/i]);

  await app.button('Open the session').click();
  await expect(app.receipt.caveats).toContainText('could not check');
  await expect(app.rows('Statements')).toHaveText([/Never modify.*Unknown/]);
  await app.press('Escape');
  await app.button('Dismiss').click();
  await expect(app.rows('Inbox')).toHaveCount(0);
});

test('skipped lines and an unknown format are shown', async ({ workspace, launch }) => {
  startSession(workspace).raw('{"type":"user", torn\n').compact(SUMMARY);
  workspace.session('From a later version').line({ type: 'utterance', body: MIGRATIONS });
  const app = await launch();
  await app.copyConversations();
  await expect(app.pane('Session list').getByRole('note')).toContainText('2 lines skipped');
  await app.button('Details').click();
  await expect(app.editor.dialog.getByRole('note')).toContainText('format is not understood');
  await app.press('Escape');

  await app.openSession('Rework settlement');
  await expect(app.receipt.caveats).toContainText('1 line of its transcript could not be read');
  await app.openSession('From a later version');
  await expect(app.receipt.caveats).toContainText('does not understand');
  await expect(app.receipt.root).toContainText('Could not check this session');
});
