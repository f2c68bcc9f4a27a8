import { expect, RULES, test } from './support/fixtures.ts';

const WITHOUT_PNPM = RULES.replace('- Use pnpm for every script.\n', '');

test('R revokes at once, and B restores the same bytes', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('Use pnpm');
  await app.press('r');
  await expect(app.rows('Memories')).toHaveCount(2);
  expect(workspace.read('CLAUDE.md')).toBe(WITHOUT_PNPM);

  await app.page.getByRole('combobox', { name: 'Status' }).selectOption('revoked');
  await expect(app.memory.content).toContainText('Use pnpm');
  await app.press('b');
  await expect(app.rows('Memories')).toHaveCount(0);
  expect(workspace.read('CLAUDE.md')).toBe(RULES);
});

test('Shift+R previews the removal and leaves a note for agents', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('Use pnpm');
  await app.press('Shift+R');
  await expect(app.editor.preview('CLAUDE.md').getByRole('deletion')).toHaveText(
    '- Use pnpm for every script.',
  );
  await app.editor.field('Note for agents').fill('only the storefront does');
  await expect(app.editor.preview('CLAUDE.md')).toContainText('only the storefront does');
  await app.editor.save();

  expect(workspace.read('CLAUDE.md')).toContain(WITHOUT_PNPM);
  expect(workspace.read('CLAUDE.md')).toMatch(/^- .*pnpm.*: only the storefront does$/m);
});

test('an entry with a secret is revoked only after a warning', async ({ workspace, launch }) => {
  // In two parts, so that no scanner takes this file for a leak.
  const token = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
  const withSecret = `${RULES}- Deploy with the token ${token} on Fridays.\n`;
  workspace.scan({ 'CLAUDE.md': withSecret });
  const app = await launch();
  await app.openMemory('Deploy with the token');
  await expect(app.page.locator('body')).not.toContainText(token);

  await app.press('r');
  await expect(app.editor.warning).toContainText('undo cannot put it back');
  expect(workspace.read('CLAUDE.md')).toBe(withSecret);
  await app.editor.save();
  await expect.poll(() => workspace.read('CLAUDE.md')).toBe(RULES);
});

test('a bulk verdict is one action, and one undo takes it back', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Memories');
  await expect(app.rows('Memories')).toHaveCount(3);
  await app.press('x', 'Shift+J');
  await expect(app.pane('Selection')).toContainText('2 selected');

  await app.press('r');
  await expect(app.toast).toContainText('Revoked 2 memories');
  await expect(app.rows('Memories')).toHaveCount(1);
  expect(workspace.read('CLAUDE.md').match(/^- /gm)).toHaveLength(1);

  await app.press('ControlOrMeta+z');
  await expect(app.rows('Memories')).toHaveCount(3);
  expect(workspace.read('CLAUDE.md')).toBe(RULES);
});

test('a double click revokes one memory, which the toast names', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('Use pnpm');
  const revoke = app.page.getByRole('button', { name: 'Revoke' });
  await revoke.click();
  await expect(app.toast).toContainText('“Use pnpm for every script.”');
  await expect(app.memory.content).not.toContainText('Use pnpm');
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
  await app.press('u');
  await expect.poll(() => workspace.read('CLAUDE.md')).toBe(RULES);
});

test('U asks before it goes back past what the person last did here', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('Use pnpm');
  await app.press('r');
  await expect(app.rows('Memories')).toHaveCount(2);
  await app.page.reload();
  await expect(app.page.getByText('Watching files')).toBeVisible();
  await app.press('u');
  await expect(app.page.getByRole('dialog')).toContainText('Revoked 1 memory');
  expect(workspace.read('CLAUDE.md')).toBe(WITHOUT_PNPM);
  await app.editor.save();
  await expect.poll(() => workspace.read('CLAUDE.md')).toBe(RULES);
});
