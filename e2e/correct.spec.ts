import { expect, RULES, test } from './support/fixtures.ts';

test('an appended line reaches the Inbox, is corrected by keyboard, and is undone', async ({
  workspace,
  launch,
}) => {
  const wrong = '- Production never calls the payment gateway.\n';
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Inbox');
  await expect(app.pane('Inbox list')).toContainText('Nothing to review');

  workspace.appendFromAnotherProcess('CLAUDE.md', wrong);
  await expect(app.rows('Inbox')).toHaveText([/Production never calls the payment gateway/]);
  await expect(app.pane('Changes').getByRole('insertion')).toHaveText(/Production never calls/);

  await app.press('c');
  await app.editor.replaceText('Staging never calls the payment gateway.');
  await expect(app.editor.preview('CLAUDE.md').getByRole('insertion')).toHaveText(['Staging']);
  expect(workspace.read('CLAUDE.md')).toBe(RULES + wrong);

  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toBe(`${RULES}- Staging never calls the payment gateway.\n`);
  await expect(app.toast).toContainText(/Changed CLAUDE\.md.*Claude Code/);
  await expect(app.rows('Inbox')).toHaveCount(0);

  await app.openMemory('Staging never calls');
  await expect(app.memory.steps).toHaveText([/You corrected/, /Production never calls/]);
  await expect(app.memory.steps.first().getByRole('deletion')).toHaveText(['Production']);
  await expect(app.memory.steps.first().getByRole('insertion')).toHaveText(['Staging']);

  await app.press('u');
  await expect(app.memory.content).toContainText('Production never calls');
  expect(workspace.read('CLAUDE.md')).toBe(RULES + wrong);
});

test('a draft that was closed by accident can be reopened and saved', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': '- Deploy on Fridays.\n' });
  const app = await launch();
  await app.openMemory('Deploy on Fridays');
  await app.press('c');
  await app.editor.replaceText('Deploy on Mondays.');
  await app.page.getByLabel('Reason').fill('The team moved it.');
  await app.press('Escape');

  await app.toast.getByRole('button', { name: 'Reopen' }).click();
  await expect(app.page.getByLabel('Reason')).toHaveValue('The team moved it.');
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toBe('- Deploy on Mondays.\n');
});

test('an entry that changes while it is edited shows both versions and keeps the draft', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('at most 3 times');
  await app.press('c');
  await app.editor.replaceText('Retry a failed gateway call at most twice.');

  const edited = RULES.replace('3 times', '5 times');
  workspace.write('CLAUDE.md', edited);
  await app.editor.submit();
  await expect(app.editor.warning.getByRole('figure')).toHaveText([/3 times/, /5 times/]);
  await expect(app.editor.field('Text')).toHaveValue(/at most twice/);
  expect(workspace.read('CLAUDE.md')).toBe(edited);

  await app.button('Continue with my draft').click();
  await expect(app.editor.warning).toBeHidden();
  await expect(app.editor.preview('CLAUDE.md').getByRole('deletion')).toHaveText(['5 times']);
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toBe(RULES.replace('3 times', 'twice'));
});

test('a file that is left out diverges, until the verdict is written into it', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('Use pnpm');
  await app.press('c');
  await app.editor.replaceText('Use npm for every script.');
  await app.editor.preview('CLAUDE.md').getByRole('checkbox').uncheck();
  await app.editor.save();

  await expect(app.toast).toContainText(/still reads? the old text in CLAUDE\.md/);
  await expect(app.memory.side('In the file')).toContainText('Use pnpm');
  expect(workspace.read('CLAUDE.md')).toBe(RULES);

  await app.button('Keep mine and fix the file').click();
  await expect(app.memory.side('In the file')).toBeHidden();
  expect(workspace.read('CLAUDE.md')).toBe(RULES.replace('pnpm', 'npm'));
});

test('one field of a Chinese record is corrected in place', async ({ workspace, launch }) => {
  const record =
    '## 决策记录 D-023\n日期：2025-03-18\n状态：草案\n背景：回调重复\n决策：结算回调改为幂等优先\n影响：新增幂等表\n';
  workspace.scan({ 'docs/memory/decision.md': record });
  const app = await launch();
  await app.openMemory('结算回调');
  await app.press('c');
  await app.editor.field('状态').fill('已采纳');
  await app.editor.save();

  expect(workspace.read('docs/memory/decision.md')).toBe(record.replace('草案', '已采纳'));
  await expect(app.memory.content.getByRole('row', { name: '状态' })).toContainText(/已采纳.*You/);
});

test('an undo that would overwrite a later edit is refused, and offers to keep the file', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('at most 3 times');
  await app.correctTo('Retry a failed gateway call at most 4 times.');
  const edited = RULES.replace('3 times', '9 times');
  workspace.write('CLAUDE.md', edited);

  await app.press('u');
  await app.button('Undo, but keep the files').click();
  await expect(app.memory.steps.first()).toContainText('You undid the correction');
  expect(workspace.read('CLAUDE.md')).toBe(edited);
});

test('a draft outlives a crash of the background process', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('Use pnpm');
  await app.press('c');
  await app.editor.field('Reason').fill('We moved');
  await app.editor.field('Text').fill('Use bun');
  await expect(app.editor.preview('CLAUDE.md')).toContainText('bun');

  await app.crashBackend();
  await app.page.keyboard.type(' for all scripts.');
  await expect(app.editor.preview('CLAUDE.md')).toContainText('all');
  await expect(app.editor.warning).toBeHidden();
  await expect(app.editor.field('Text')).toHaveValue('Use bun for all scripts.');
  await expect(app.editor.field('Reason')).toHaveValue('We moved');
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toContain('- Use bun for all scripts.\n');
});

test('a draft outlives the deletion of its entry', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('at most 3 times');
  await app.press('c');
  await app.editor.replaceText('Retry a failed gateway call at most twice.');
  workspace.write('CLAUDE.md', RULES.replace(/.*3 times.*\n/, ''));
  await app.editor.submit();
  await app.button('Continue with my draft').click();
  await app.button('Restore it, and keep my draft').click();
  await expect(app.editor.preview('CLAUDE.md').getByRole('deletion')).toHaveText(['3 times']);
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toBe(RULES.replace('3 times', 'twice'));
});
