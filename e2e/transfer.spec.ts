import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';
import type { Workspace } from './support/workspace.ts';

/** An archive of another machine's store, in which one of three memories is approved. */
function archiveFromElsewhere(workspace: Workspace) {
  const elsewhere = { MEMOSCOPE_HOME: join(workspace.root, 'other-store') };
  const archive = join(workspace.root, 'laptop.jsonl');
  workspace.write('CLAUDE.md', RULES);
  workspace.run(['scan', workspace.project], elsewhere);
  const [{ id }] = JSON.parse(workspace.run(['search', 'pnpm', '--json'], elsewhere));
  workspace.run(['approve', id], elsewhere);
  workspace.run(['export', '--out', archive], elsewhere);
  return archive;
}

test('a selection is exported alone', async ({ workspace, launch }) => {
  const out = join(workspace.root, 'rules.md');
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.willPick(out);
  await app.openMemory('Use pnpm');
  await app.press('x', 'ControlOrMeta+e');
  await app.editor.dialog.getByRole('radio', { name: /^Markdown/ }).check();
  await app.editor.save();
  await expect(app.toast).toContainText('Exported 1 memory');
  expect(readFileSync(out, 'utf8')).toContain('Use pnpm');
  expect(readFileSync(out, 'utf8')).not.toContain('integer cents');
});

test('an archive is previewed, and its verdicts count once it is called one’s own', async ({
  workspace,
  launch,
}) => {
  const archive = archiveFromElsewhere(workspace);
  const app = await launch();
  await app.willPick(archive);
  await app.goTo('Memories');
  await app.press('ControlOrMeta+i');
  await app.button('Choose a file…').click();
  await expect(app.snapshots.importPreview).toContainText(/3 new memories.*Use pnpm/);
  await expect(app.editor.dialog).toContainText(/arrive unreviewed.*1 verdict will count as yours/);
  expect(JSON.parse(workspace.run(['list', '--all', '--json']))).toEqual([]);

  await app.editor.dialog.getByRole('checkbox', { name: 'This archive is my own' }).check();
  await app.editor.confirm();
  await expect(app.toast).toContainText('Imported 3 new memories');
  await expect(app.rows('Memories').filter({ hasText: 'Use pnpm' })).toContainText('Approved');

  await app.press('ControlOrMeta+i');
  await app.button('Choose a file…').click();
  await expect(app.snapshots.importPreview).toContainText('nothing new');
  await expect(app.editor.dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
  await app.press('Escape');
  await app.openSnapshotRow('Imports');
  await expect(app.pane('Imports')).toContainText('laptop.jsonl');
  await expect(app.pane('Imports')).not.toContainText('into');
});

test('a truncated archive is refused in the preview', async ({ workspace, launch }) => {
  const archive = archiveFromElsewhere(workspace);
  writeFileSync(archive, readFileSync(archive).subarray(0, -200));
  const app = await launch();
  await app.willPick(archive);
  await app.goTo('Snapshots');
  await app.press('ControlOrMeta+i');
  await app.button('Choose a file…').click();
  await expect(app.editor.warning).toContainText(/line \d/i);
  await expect(app.editor.dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
});

test('pasted lines go into the chosen project', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Memories');
  await app.press('ControlOrMeta+i', 'ArrowDown');
  await app.editor.field('One memory a line').fill('Prefers short answers.\nWorks in UTC.');
  await app.editor.dialog.getByRole('combobox', { name: 'Into' }).selectOption({ label: 'orders' });
  await expect(app.snapshots.importPreview).toContainText('2 new memories');
  await app.editor.confirm();
  await app.chooseProject('orders');
  await expect(app.rows('Memories')).toHaveCount(5);
  expect(workspace.read('CLAUDE.md')).toBe(RULES);
});

test('a cancelled import shows as unfinished, and is finished', async ({ workspace, launch }) => {
  const list = join(workspace.root, 'services.txt');
  // Enough to take seconds, so that it is still running when Escape is pressed.
  const lines = Array.from({ length: 30_000 }, (_, index) => `Service ${index} is internal.`);
  writeFileSync(list, lines.join('\n'));
  const app = await launch();
  await app.willPick(list);
  await app.openSnapshotRow('Imports');
  await app.press('ControlOrMeta+i');
  await app.button('Choose a file…').click();
  await app.editor.confirm();
  await app.editor.dialog.locator('progress[aria-label=Importing][value]').waitFor();
  await app.page.keyboard.press('Escape');
  await expect(app.toast).toContainText('Cancelled');
  await expect(app.pane('Imports')).toContainText(/into Personal.*Unfinished/);

  await app.button('Finish…').click();
  await app.editor.confirm();
  await expect(app.toast).toContainText('Imported', { timeout: 60_000 });
  await expect(app.pane('Imports')).not.toContainText('Unfinished');
  await expect(app.page.getByRole('button', { name: /^Memories/ })).toContainText('30,000');
});

test('a project that is not in git is given its folder, even with nothing new', async ({
  workspace,
  launch,
}) => {
  const archive = archiveFromElsewhere(workspace);
  workspace.run(['import', archive, '--project', workspace.env.HOME]);
  const app = await launch();
  await app.goTo('Memories');
  async function importWith(folder: string) {
    await app.willPick(archive);
    await app.press('ControlOrMeta+i');
    await app.button('Choose a file…').click();
    await app.willPick(folder);
    await app.editor.dialog
      .getByRole('group', { name: 'Folder of orders' })
      .getByRole('button')
      .click();
    await app.editor.confirm();
  }
  await importWith(workspace.root);
  await expect(app.toast).toContainText('orders still has no folder');
  await importWith(workspace.project);
  await expect(app.toast).toContainText('The folder of orders is now');
  workspace.appendFromAnotherProcess('CLAUDE.md', '- Deploy on Tuesdays.\n');
  await app.chooseProject('orders');
  await expect(app.rows('Memories')).toHaveCount(4);
});

test('a project is exported with personal memories, unless they are left out', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace.run(['add', '--type', 'decision', '--content', 'Work in UTC.', '--personal']);
  const app = await launch();
  await app.goTo('Memories');
  await app.chooseProject('orders');
  for (const isIncluded of [true, false]) {
    const out = join(workspace.root, `${isIncluded}.jsonl`);
    await app.willPick(out);
    await app.press('ControlOrMeta+e');
    if (!isIncluded)
      await app.editor.dialog.getByRole('checkbox', { name: 'Include personal' }).uncheck();
    await app.editor.save();
    await expect(app.toast).toContainText(`${isIncluded}.jsonl`);
    expect(readFileSync(out, 'utf8').includes('Work in UTC.')).toBe(isIncluded);
  }
});
