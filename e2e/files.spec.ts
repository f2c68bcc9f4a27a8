import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';

test('a whole file is approved at once, and one entry is revoked from it', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Files');
  await expect(app.button('Approve 3 entries')).toBeVisible();
  await app.press('a');
  await expect(app.rows('Entries')).toHaveText([/Approved/, /Approved/, /Approved/]);
  expect(workspace.read('CLAUDE.md')).toBe(RULES);

  await app.press('Enter', 'j', 'r');
  await expect(app.rows('Entries')).toHaveText([/integer cents/, /Retry/]);
  expect(workspace.read('CLAUDE.md')).not.toContain('pnpm');
});

test('a file that cannot be read is listed with the cause', async ({ workspace, launch }) => {
  symlinkSync('nowhere.md', join(workspace.project, 'AGENTS.md'));
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Files');
  await app.rows('Files').filter({ hasText: 'Unreadable' }).click();
  await expect(app.pane('File').getByRole('note')).toContainText(/cannot read this file.*link/i);
});

test('the person’s own patterns bring in more files', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES, 'notes/team.md': '- Releases go out on Tuesdays.\n' });
  const app = await launch();
  await app.goTo('Files');
  await expect(app.rows('Files')).toHaveCount(1);
  await app.button('Patterns…').click();
  await app.editor.field('Also read').fill('notes/*.md');
  await app.press('Enter');
  await expect(app.rows('Files')).toHaveText([/CLAUDE\.md/, /notes\/team\.md/]);
});

test('a first launch offers the folder picker, and reads what is picked', async ({
  workspace,
  launch,
}) => {
  workspace.write('CLAUDE.md', RULES);
  const app = await launch();
  // The system's dialog is the one thing that Playwright cannot drive.
  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [folder] });
  }, workspace.project);
  await app.button('Add a project folder').click();
  await expect(app.rows('Memories')).toHaveCount(3);
});

test('a dropped folder is read', async ({ workspace, launch }) => {
  workspace.write('CLAUDE.md', RULES);
  const app = await launch();
  await app.goTo('Memories');
  const devtools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [workspace.project], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  }
  await expect(app.rows('Memories')).toHaveCount(3);
});

test('the counts of a large file have commas', async ({ workspace, launch }) => {
  const rules = Array.from({ length: 1002 }, (_, index) => `- Rule ${index}.\n`);
  workspace.scan({ 'CLAUDE.md': rules.join('') });
  const [{ id }] = JSON.parse(workspace.run(['list', '--json']));
  workspace.run(['approve', id]);
  const app = await launch();
  await app.goTo('Files');
  await expect(app.rows('Files')).toContainText(['1,002 entries · 1,001 unreviewed']);
});
