import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AppWindow } from './pages/app-window.ts';
import { expect, RULES, test } from './support/fixtures.ts';
import { displayVariables, MAIN_FILE } from './support/launch.ts';

const bounds = (app: AppWindow) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds());

test('the menus reach screens and commands, but never replace an open dialog', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  const choose = (id: string) =>
    app.electron.evaluate(
      ({ Menu }, item) => void Menu.getApplicationMenu()!.getMenuItemById(item)!.click(),
      id,
    );
  await app.goTo('Inbox');
  await choose('health');
  await expect(app.page.getByRole('heading', { name: 'Health', level: 1 })).toBeVisible();
  for (const id of ['settings', 'saveSnapshot', 'export', 'import', 'palette', 'help']) {
    await choose(id);
    await expect(app.editor.dialog).toBeVisible();
    await app.press('Escape');
    await expect(app.editor.dialog).toBeHidden();
  }
  await choose('backUp');
  await expect(app.toast).toContainText(/back/i);

  await app.openMemory('Use pnpm');
  await app.press('c');
  await app.editor.replaceText('Use npm.');
  await choose('export');
  await app.editor.save();
  expect(workspace.read('CLAUDE.md')).toContain('- Use npm.');
});

test('the window returns to its place, or to a display that exists', async ({
  workspace,
  launch,
}) => {
  const place = { x: 60, y: 40, width: 900, height: 600 };
  const first = await launch();
  await first.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.setBounds(to),
    place,
  );
  await expect.poll(() => bounds(first)).toEqual(place);
  await first.electron.close();
  const second = await launch();
  expect(await bounds(second)).toEqual(place);
  await second.electron.close();

  const file = join(workspace.store, 'window', 'size.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), x: 30_000 }));
  const third = await launch();
  const area = await third.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect(await bounds(third)).toEqual({ ...place, x: area.x + area.width - place.width });
});

test('links from the command open a memory or a session, at the start or in the running window', async ({
  workspace,
  launch,
}) => {
  const session = workspace
    .session('Add refunds')
    .loads({ [join(workspace.project, 'CLAUDE.md')]: RULES })
    .say('Add a refund webhook.');
  workspace.scan({ 'CLAUDE.md': RULES });
  const [{ id }] = JSON.parse(workspace.run(['search', 'pnpm', '--json']));
  const linkIn = (verb: string) => /memoscope:\S+/.exec(workspace.run([verb, id]))![0];
  const open = (link: string) => workspace.run(['open', link], displayVariables());

  const app = await launch(MAIN_FILE, [linkIn('show')]);
  await expect(app.memory.content).toContainText('Use pnpm');
  await expect(app.button('Back')).toBeVisible();
  for (const link of [linkIn('why'), `memoscope://session/${session.id}`]) {
    await app.goTo('Inbox');
    open(link);
    await expect(app.receipt.root.getByRole('heading', { name: 'Add refunds' })).toBeVisible();
  }
  open('memoscope://memory/ffffffffffff');
  await expect(app.toast).toContainText('That link leads nowhere');
  expect(() => open(`memoscope://revoke/${id}`)).toThrow(/is not a link/);
  expect(app.electron.windows()).toHaveLength(1);
});

test("a link to another project's memory switches to that project", async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES, '../blog/CLAUDE.md': '- Posts go out on Mondays.\n' });
  workspace.run(['scan', join(workspace.project, '../blog')]);
  const [{ id }] = JSON.parse(workspace.run(['search', 'Mondays', '--all', '--json']));
  const app = await launch();
  await app.goTo('Memories');
  await app.chooseProject('orders');
  workspace.run(['open', `memoscope://memory/${id}`], displayVariables());
  await expect(app.memory.content).toContainText('Mondays');
  const projects = app.page.getByRole('navigation', { name: 'Projects' });
  await expect(projects.locator('[aria-current]')).toContainText('blog');
});

test('a live session that loses a rule is notified only once that is turned on', async ({
  workspace,
  launch,
}) => {
  const session = workspace.session('Rework settlement').say('Rework the settlement job.');
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  const shown = await app.electron.evaluateHandle(({ Notification }) => {
    const all: Electron.Notification[] = [];
    Notification.prototype.show = function (this: Electron.Notification) {
      all.push(this);
    };
    return all;
  });
  const bodies = () => shown.evaluate((all) => all.map(({ body }) => body));
  await app.goTo('Inbox');
  session.say('Never settle on Sundays.').compact('The job is being reworked.');
  await expect(app.rows('Inbox')).toHaveCount(1);

  await app.button('Settings').click();
  await app.editor.dialog.getByRole('tab', { name: 'Notifications' }).click();
  const tick = app.editor.dialog.getByRole('checkbox');
  await tick.click();
  await expect(tick).toBeChecked();
  await app.press('Escape');
  await app.goTo('Memories');
  expect(await bodies()).toEqual([]);

  session.say('Always write the audit row first.').compact('The job is being reworked.');
  await expect.poll(bodies).toEqual(['2 statements of yours did not come through whole.']);
  await shown.evaluate(([notification]) => notification!.emit('click'));
  await expect(app.receipt.root.getByRole('heading', { name: 'Rework settlement' })).toBeVisible();
});
