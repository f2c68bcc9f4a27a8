import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';

const PRIVATE = 'The door code of the server room is marmalade-4417.';

function filesHolding(folder: string, text: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(text));
}

test('a memory is purged after a confirmation, and can be allowed again', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': `${RULES}- ${PRIVATE}\n` });
  workspace.remember('Codex', 'Visitors get in with marmalade-4417 too.');
  const app = await launch();
  await app.openMemory('The door code');
  await app.command('Purge this memory');
  await expect(app.editor.dialog).toContainText(/cannot be undone.*Erases 1 memory/);
  await app.editor.field('Also erase these words').fill('ma');
  await expect(app.editor.warning).toContainText('too short');
  await expect(app.editor.dialog.getByRole('button', { name: 'Purge for good' })).toBeDisabled();
  await app.editor.field('Also erase these words').fill('marmalade-4417');
  await expect(app.editor.dialog.getByRole('region', { name: 'These say it too' })).toContainText(
    'Visitors get in',
  );
  await app.editor.confirm();

  await expect(app.snapshots.outsideFiles).toHaveText([/CLAUDE\.md.*Memory file/]);
  await app.press('Escape');
  await expect(app.rows('Memories')).toHaveCount(3);
  await expect(app.page.locator('body')).not.toContainText('marmalade');
  expect(filesHolding(workspace.store, 'marmalade')).toEqual([]);

  await app.openSnapshotRow('Purges');
  await app.button('Allow again').click();
  await expect(app.pane('Purges').getByRole('listitem')).toHaveText([
    /1 memory of orders.*allowed again/,
  ]);
});

test('a session is purged, and then its project', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace.session('Private notes').say(PRIVATE).reply('Noted.');
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Private notes');
  await app.command('Purge this session');
  await app.editor.confirm();
  await expect(app.snapshots.outsideFiles).toHaveText([/Transcript/]);
  await app.press('Escape');
  await expect(app.pane('Session list')).toBeVisible();
  await expect(app.rows('Sessions')).toHaveCount(0);

  await app.chooseProject('orders');
  await app.command('Purge a project');
  await expect(app.editor.dialog).toContainText('Erases 3 memories');
  await app.editor.confirm();
  await expect(app.editor.dialog).toContainText('Purged the project');
  await app.press('Escape');
  await expect(app.page.getByRole('navigation', { name: 'Projects' })).not.toContainText('orders');
  expect(workspace.read('CLAUDE.md')).toBe(RULES);
});

test('a hidden screen drops text that the command has purged', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': `${RULES}- ${PRIVATE}\n` });
  const app = await launch();
  await app.openMemory('The door code');
  await app.goTo('Agents');
  const page = () => app.page.evaluate(() => document.body.textContent);
  expect(await page()).toContain('marmalade');

  const [{ id }] = JSON.parse(String(workspace.run(['search', 'door code', '--json'])));
  workspace.run(['purge', id, '--yes']);
  await expect.poll(page).not.toContain('marmalade');
});
