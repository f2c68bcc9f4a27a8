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
  await app.editor.field('Also read').fill('../*.md');
  await app.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('cannot be used');
  await app.editor.field('Also read').fill('notes/*.md');
  await app.press('Enter');
  await expect(app.rows('Memories')).toHaveText([/Version the API/]);
  await app.button('Remove notes/*.md').click();
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
});

test('an exclusion and a removed project take memories away, and give them back', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES, 'examples/CLAUDE.md': '- Prices are made up.\n' });
  const app = await launch();
  await app.goTo('Memories');
  await app.chooseProject('orders');
  await expect(app.rows('Memories')).toHaveCount(4);
  await app.command('Choose which files are read');
  await app.editor.field('Do not read').fill('examples/');
  await app.press('Enter');
  await expect(app.rows('Memories')).toHaveCount(3);
  await app.button('Remove examples').press('Enter');
  await expect(app.rows('Memories')).toHaveCount(4);
  await expect(app.editor.field('Do not read')).toBeFocused();

  await app.editor.dialog.getByRole('tab', { name: 'Folders' }).click();
  await app.button('Remove: orders').press('Enter');
  await expect(app.rows('Memories')).toHaveCount(0);
  await expect(app.page.getByRole('navigation', { name: 'Projects' })).not.toContainText('orders');
  await app.button('Done').click();
  await app.willPick(workspace.project);
  await app.press('ControlOrMeta+o');
  await expect(app.toast).toContainText('A folder is kept out');

  await app.press('ControlOrMeta+,');
  await app.button('Watch again: orders').press('Enter');
  await expect(app.rows('Memories')).toHaveCount(4);
  expect(JSON.parse(workspace.run(['inbox', '--json']))).toEqual([]);
});

test('the command excludes and unwatches too', ({ workspace }) => {
  workspace.scan({ 'CLAUDE.md': RULES, 'examples/CLAUDE.md': '- Prices are made up.\n' });
  const countAfter = (...options: string[]) => {
    workspace.run(['settings', ...options]);
    workspace.run(['scan']);
    return JSON.parse(workspace.run(['list', '--json'])).length;
  };
  expect(countAfter('--exclude', 'examples/')).toBe(3);
  expect(countAfter('--unwatch')).toBe(0);
  expect(countAfter('--watch', '--include', 'examples/')).toBe(4);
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
  await app.button('Forget incident').click();
  await expect(dialog.getByRole('listitem').first()).toContainText('task');

  await dialog.getByRole('tab', { name: 'Budget' }).click();
  await dialog.getByRole('combobox', { name: 'Token budget' }).selectOption('500');
  await expect.poll(() => json('settings').budget).toBe(500);
});

test('a field takes text again, at its caret, after a dialog was clicked in', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Memories');
  await app.search.click();
  await app.page.keyboard.type('pm');
  await app.press('ArrowLeft');
  for (const [letter, leave] of [
    ['n', () => app.press('Escape')],
    ['p', () => app.button('Done').click()],
  ] as const) {
    await app.electron.evaluate(
      ({ Menu }) => void Menu.getApplicationMenu()!.getMenuItemById('settings')!.click(),
    );
    await app.editor.dialog.getByRole('tab', { name: 'File patterns' }).click();
    await leave();
    await expect(app.editor.dialog).toBeHidden();
    await app.page.keyboard.type(letter);
  }
  await expect(app.search).toHaveValue('pnpm');
});
