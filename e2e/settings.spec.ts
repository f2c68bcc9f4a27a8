import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';

test('settings add a folder and a pattern, and refuse a pattern that leaves the project', async ({
  workspace,
  launch,
}) => {
  workspace.write('notes/api.md', '- Version the API in its path.\n');
  const app = await launch();
  const { dialog } = app.editor;
  await app.goTo('Memories');
  await app.press('ControlOrMeta+,');
  await app.willPick(workspace.project);
  await app.button('Add folder…').click();
  await expect(dialog.getByRole('listitem')).toContainText([workspace.project]);

  await dialog.getByRole('tab', { name: 'File patterns' }).click();
  await app.editor.field('Pattern').fill('../*.md');
  await app.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('cannot be used');
  await app.editor.field('Pattern').fill('notes/*.md');
  await app.press('Enter');
  await expect(app.rows('Memories')).toHaveText([/Version the API/]);
  await app.button('Remove notes/*.md').click();
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
});

test('settings leave out conversations, define a type and set the budget', async ({
  workspace,
  launch,
}) => {
  workspace.session('Private notes', join(workspace.root, 'diary')).say('Plan the party.');
  workspace.scan({ 'CLAUDE.md': RULES });
  const json = (...args: string[]) => JSON.parse(workspace.run([...args, '--json']));
  const app = await launch();
  const { dialog } = app.editor;
  await app.button('Settings').click();

  await dialog.getByRole('tab', { name: 'Conversations' }).click();
  await dialog.getByRole('checkbox', { name: 'diary' }).uncheck();
  await app.button('Save this choice').click();
  await expect.poll(() => json('search', '--history', 'party', '--all')).toEqual([]);

  await dialog.getByRole('tab', { name: 'Conversations' }).focus();
  await app.press('ArrowRight', 'ArrowRight');
  await app.editor.field('Name').fill('incident');
  await app.editor.field('Fields').fill('severity: low, high\nstarted: dat');
  await app.button('Add type').click();
  await expect(dialog.getByRole('alert')).toContainText('"dat" is no kind');
  await app.editor.field('Fields').fill('severity: low, high\nstarted: date');
  await app.button('Add type').click();
  await expect(dialog.getByRole('listitem').first()).toContainText('incident');
  expect(json('types').at(-1).fields).toEqual({ severity: ['low', 'high'], started: 'date' });

  await dialog.getByRole('tab', { name: 'Budget' }).click();
  await dialog.getByRole('combobox', { name: 'Token budget' }).selectOption('500');
  await expect.poll(() => json('settings').budget).toBe(500);
});
