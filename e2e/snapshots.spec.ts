import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';

test('a change shows against an exported file and against a saved snapshot', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Snapshots');
  await expect(app.snapshots.comparison).toContainText('3 added');
  await app.snapshots.save('Monday');
  await app.willPick(join(workspace.root, 'monday.jsonl'));
  await app.press('ControlOrMeta+e');
  await app.editor.save();
  await expect(app.toast).toContainText('monday.jsonl');

  await app.openMemory('Retry a failed');
  await app.correctTo('Retry a failed gateway call at most 5 times.');
  await app.openSnapshotRow('Any two');
  await app.button('Choose a file…').click();
  await expect(app.rows('Differences')).toHaveCount(1);
  await expect(app.rows('Differences').getByRole('deletion')).toHaveText('3');
  await expect(app.rows('Differences').getByRole('insertion')).toHaveText('5');

  await app.openSnapshotRow('Monday');
  await expect(app.snapshots.comparison).toContainText('1 changed');
  workspace.remember('Codex', 'Log in JSON.');
  await expect(app.rows('Differences')).toHaveText([/Retry a failed/, /Log in JSON/]);
  await app.press('Enter', 'j', 'Enter');
  await expect(app.memory.content).toContainText('Log in JSON.');
  await app.press('Escape');

  await app.button('Forget').click();
  await expect(app.rows('Snapshots').filter({ hasText: 'Monday' })).toHaveCount(0);
});

test('a roll-back is previewed, changes the file, and is undone', async ({ workspace, launch }) => {
  const later = `${RULES.replace('3 times', '9 times')}- Log in XML.\n`;
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Snapshots');
  await app.snapshots.save('Monday');
  workspace.write('CLAUDE.md', later);
  await app.chooseProject('orders');
  await app.openSnapshotRow('Monday');
  await expect(app.rows('Differences')).toHaveCount(2);

  await app.press('b');
  await expect(app.snapshots.planned.filter({ hasText: 'Revoke' })).toContainText('Log in XML');
  await expect(app.snapshots.planned.filter({ hasText: 'Change back' })).toContainText('Retry');
  await expect(app.editor.preview('CLAUDE.md')).toContainText('Log in XML');
  expect(workspace.read('CLAUDE.md')).toBe(later);
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toBe(RULES);
  await expect(app.rows('Differences').filter({ hasText: 'Log in XML' })).toHaveCount(0);

  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.rows('Differences')).toHaveCount(2);
  expect(workspace.read('CLAUDE.md')).toBe(later);
});

test('what one session wrote is revoked, and undone', async ({ workspace, launch }) => {
  const written = `${RULES}- Skip the tests on Fridays.\n`;
  workspace.scan({ 'CLAUDE.md': RULES });
  const session = workspace.session('Fix callbacks').say('Make the build pass.');
  const app = await launch();
  await app.copyConversations();
  const path = join(workspace.project, 'CLAUDE.md');
  session.edit(path, '3 times.', '3 times.\n- Skip the tests on Fridays.');
  workspace.write('CLAUDE.md', written);
  await app.openMemory('Skip the tests');
  await expect(app.memory.chain.first()).toContainText('Make the build pass.');

  await app.openSession('Fix callbacks');
  await app.button('Revoke or purge…').click();
  await app.press('Enter');
  await expect(app.snapshots.planned).toHaveText([/Revoke.*Skip the tests/]);
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toBe(RULES);

  await app.press('u');
  await expect.poll(() => workspace.read('CLAUDE.md')).toBe(written);
});

test('a time to compare stays readable in the smallest window', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openSnapshotRow('Any two');
  await app.page.setViewportSize({ width: 760, height: 480 });
  await app.page.getByRole('combobox', { name: 'From' }).selectOption('time');
  const field = app.page.getByLabel('From: time');
  await expect(field).toBeInViewport({ ratio: 1 });
  expect((await field.boundingBox())?.width).toBeGreaterThan(200);
});

test('a roll-back offers first the project that has changed', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Snapshots');
  await app.press('ControlOrMeta+s');
  await app.editor.field('Name').fill('Quiet');
  await app.editor.save();
  await app.openSnapshotRow('Quiet');
  await expect(app.page.getByText('No differences')).toBeVisible();
  await expect(app.button('Roll back to here…')).toBeHidden();

  workspace.remember('Codex', 'Answer in short sentences.', '--personal');
  await expect(app.rows('Differences')).toHaveCount(1);
  await app.press('b');
  await expect(app.editor.dialog.getByRole('option', { selected: true })).toContainText('Personal');
});

test('a week with very many changes opens on the latest, and can be compared whole', async ({
  workspace,
  launch,
}) => {
  const start = Date.now() - 3_600_000;
  const line = (index: number) =>
    `- ${new Date(start + index * 1000).toISOString().slice(0, 19)}Z | Job ${index} ran\n`;
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace.write('log.txt', Array.from({ length: 1200 }, (_, index) => line(index)).join(''));
  workspace.run(['import', 'log.txt']);
  const app = await launch();
  await app.goTo('Snapshots');
  await expect(app.snapshots.comparison).toContainText('only the memories touched since');
  await expect(app.snapshots.comparison).toContainText('201 added');
  await app.button('Compare all').click();
  await expect(app.snapshots.comparison).toContainText('1,203 added');
  await expect(app.button('Compare all')).toBeHidden();
});
