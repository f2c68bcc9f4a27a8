import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, watchDemoHomes } from './support/demo.ts';
import { expect, RULES } from './support/fixtures.ts';

test('the demo says what it is, has something on every screen, and leaves nothing', async ({
  workspace,
  startDemo,
}) => {
  const { app, home, stop } = await startDemo();
  await expect(app.page.getByRole('note', { name: 'Demo' })).toContainText('This is a demo');
  await app.goTo('Inbox');
  for (const words of ['Skip the signature', 'Production never', '10 seconds', 'audit row'])
    await expect(app.rows('Inbox').filter({ hasText: words })).toHaveCount(1);
  await app.goTo('Compactions');
  await expect(app.rows('Sessions').filter({ hasText: '导入银行对账单' })).toHaveCount(1);
  await app.goTo('Health');
  await expect(app.rows('Findings').filter({ hasText: 'Out of date' })).toHaveCount(1);
  await app.openSnapshotRow('Before the review');
  await expect(app.rows('Differences').first()).toBeVisible();

  await stop();
  expect(existsSync(home)).toBe(false);
  expect(existsSync(workspace.store)).toBe(false);
});

test('the demo connects only its own agents, and refuses the person’s folders', async ({
  workspace,
  startDemo,
}) => {
  workspace.write('CLAUDE.md', RULES);
  const realConfig = join(workspace.env.HOME, 'claude');
  mkdirSync(realConfig);
  const { app, home } = await startDemo({ CLAUDE_CONFIG_DIR: realConfig });
  await app.goTo('Agents');
  await app.rows('Agents').filter({ hasText: 'Claude Code' }).click();
  await app.press('p');
  await expect(app.editor.dialog).toContainText('settings.json');
  await app.press('ControlOrMeta+Enter');
  const settings = join(home, '.claude', 'settings.json');
  await expect.poll(() => existsSync(settings)).toBe(true);
  expect(readFileSync(settings, 'utf8')).toContain(home);
  expect(readdirSync(realConfig)).toEqual([]);

  await app.button('Done').click();
  await app.button('Add folder').click();
  await app.editor.field('Folder').fill(workspace.project);
  await app.press('ControlOrMeta+Enter');
  await expect(app.editor.dialog.getByRole('alert')).toContainText('This is a demo');
});

test('the demo’s window keeps the person’s variables from its backend', async ({
  workspace,
  startDemo,
  launch,
}) => {
  const { home } = await startDemo();
  workspace.write('claude/CLAUDE.md', '- A rule of the real person.\n');
  const real = { CLAUDE_CONFIG_DIR: join(workspace.project, 'claude') };
  Object.assign(workspace.env, real, {
    MEMOSCOPE_DEMO: home,
    MEMOSCOPE_HOME: join(home, '.memoscope'),
  });
  const app = await launch();
  await expect(app.page.getByRole('note', { name: 'Demo' })).toBeVisible();
  await app.goTo('Memories');
  await app.chooseProject('Personal');
  await expect(app.rows('Memories')).toHaveCount(3);
  await expect(app.rows('Memories').filter({ hasText: 'real person' })).toHaveCount(0);
  await app.electron.close();
});

test('the demo is made without git too', async ({ startDemo }) => {
  test.skip(Boolean(process.env.MEMOSCOPE_PACKAGE), 'The package’s shell script needs a PATH.');
  const { app, home } = await startDemo({ PATH: '' });
  await app.goTo('Inbox');
  await expect(app.rows('Inbox').filter({ hasText: 'audit row' })).toHaveCount(1);
  expect(existsSync(join(home, 'code', 'orders', '.git'))).toBe(false);
});

test('an empty window offers the demo, which opens apart and ends with it', async ({
  workspace,
  launch,
}) => {
  const homes = watchDemoHomes(workspace);
  const app = await launch();
  await app.button('Try the demo').click();
  // Only the demo's own window makes this folder.
  const hasWindow = (home: string) => existsSync(join(home, '.memoscope', 'window'));
  await expect.poll(() => homes().filter(hasWindow)).toHaveLength(1);
  expect(JSON.parse(workspace.run(['list', '--all', '--json']))).toEqual([]);

  await app.electron.close();
  await expect.poll(homes).toEqual([]);
});
