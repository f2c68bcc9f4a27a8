import { expect, RULES, test } from './support/fixtures.ts';

test('a first launch says what it found and touches, once, and leads to the receipts', async ({
  workspace,
  launch,
}) => {
  workspace.write('CLAUDE.md', RULES);
  workspace.session('Rework settlement').say('Never settle on Sundays.').compact('Work goes on.');
  const app = await launch();
  const welcome = app.pane('Welcome');
  await expect(welcome.getByRole('heading')).toHaveText(
    'Memoscope found 3 memories and 1 conversation',
  );
  await expect(welcome).toContainText('1 file across 1 project, read by Claude Code');
  await expect(welcome).toContainText('only when you ask');

  await app.button('Copy conversations').click();
  await expect(app.rows('Sessions')).toHaveText([/Rework settlement/]);
  await expect(welcome).toBeHidden();
  expect(workspace.read('CLAUDE.md')).toBe(RULES);

  await app.electron.close();
  const again = await launch();
  await expect(again.rows('Inbox')).toHaveText([/Never settle on Sundays/]);
  await expect(again.pane('Welcome')).toBeHidden();
});

test('with nothing found it says what it touches, and then leads to what is wrong', async ({
  workspace,
  launch,
}) => {
  workspace.write('CLAUDE.md', `${RULES}\nSee @docs/release.md\n`);
  const app = await launch();
  await expect(app.page.getByRole('list', { name: 'What Memoscope touches' })).toBeVisible();
  await app.willPick(workspace.project);
  await app.button('Add a project folder').click();

  await app.button('Review 1 item').click();
  await expect(app.rows('Inbox')).toHaveText([/release\.md/]);
  await expect(app.pane('Welcome')).toBeHidden();
});
