import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';

test('markup in a memory stays text, and invisible characters are spelt out', async ({
  workspace,
  launch,
}) => {
  const markup = '<img src=x onerror="document.title=1"> [docs](javascript:void) ![logo](logo.png)';
  workspace.scan({ 'CLAUDE.md': `- Keep \`<b>\` and **this** ${markup} hid\u200Bden\n` });
  const app = await launch();
  await app.openMemory(markup);
  await expect(app.memory.content).toContainText('hid‹U+200B›den');
  await expect(app.memory.content.locator('code')).toHaveText('<b>');
  await expect(app.memory.content.locator('strong')).toHaveText('this');
  await expect(app.page.locator('body').locator('img, a, b')).toHaveCount(0);
});

test('the page has no Node, runs no injected script and reaches no server', async ({ launch }) => {
  const requests: unknown[] = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const app = await launch();
  await app.goTo('Memories');
  const address = app.page.url();

  const inPage = await app.page.evaluate(async (target) => {
    const outcome = (attempt: () => unknown) =>
      Promise.resolve()
        .then(attempt)
        .then(
          () => 'allowed',
          () => 'refused',
        );
    return {
      node: ['require', 'process'].filter((name) => name in window),
      bridge: Object.keys(Reflect.get(window, 'memoscope')),
      html: await outcome(() => (document.body.innerHTML = '<b>injected</b>')),
      script: await outcome(() => (document.createElement('script').text = 'void 0')),
      fetch: await outcome(() => fetch(target, { mode: 'no-cors' })),
      popup: window.open(target),
      notifications: await Notification.requestPermission(),
      clipboard: await outcome(() => navigator.clipboard.readText()),
    };
  }, url);
  expect(inPage).toEqual({
    node: [],
    bridge: [
      'pickFolders',
      'pickToOpen',
      'pickToSave',
      'pathOf',
      'runDemo',
      'listen',
      'notifyOfLoss',
    ],
    html: 'refused',
    script: 'refused',
    fetch: 'refused',
    popup: null,
    notifications: 'denied',
    clipboard: 'refused',
  });

  const inMain = await app.electron.evaluate(async ({ BrowserWindow }, target) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    const isNavigationStopped = await new Promise((resolve) => {
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(target)}`);
    });
    const { sandbox, contextIsolation } = Reflect.get(webContents, 'getLastWebPreferences').call(
      webContents,
    );
    const fetch = await webContents.session.fetch(target).then(
      () => 'allowed',
      () => 'refused',
    );
    return { sandbox, contextIsolation, isNavigationStopped, fetch, address: webContents.getURL() };
  }, url);
  expect(inMain).toEqual({
    sandbox: true,
    contextIsolation: true,
    isNavigationStopped: true,
    fetch: 'refused',
    address,
  });
  expect(requests).toEqual([]);
  server.close();
});

test('a damaged store is refused untouched, and "Try again" opens a new one', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const database = join(workspace.store, 'memoscope.db');
  const garbage = 'This is not a database.\n'.repeat(200);
  writeFileSync(database, garbage);

  const app = await launch();
  await expect(app.page.getByRole('alert')).toContainText(/cannot open its store.*left untouched/);
  expect(readFileSync(database, 'utf8')).toBe(garbage);

  rmSync(database);
  // With a backup left, a missing store is offered for recovery instead.
  rmSync(join(workspace.store, 'backups'), { recursive: true });
  await app.button('Try again').click();
  await expect(app.button('Add a project folder')).toBeVisible();
});

test('the window carries on when its background process dies', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Inbox');
  await app.crashBackend();

  workspace.appendFromAnotherProcess('CLAUDE.md', '- Log in JSON.\n');
  await expect(app.rows('Inbox')).toHaveText([/Log in JSON/]);
});

test('no control character reaches the page raw', async ({ workspace, launch }) => {
  workspace.scan({
    'CLAUDE.md': '# Shop\n\n## Ho\x07use\n\n- Ring the \x1b[1mbell.\n- **Na\x07me**: a \x9bvalue\n',
  });
  const app = await launch();
  const expectSpeltOut = async () => {
    await expect(app.page.locator('body')).toContainText('‹U+0');
    expect(await app.page.locator('body').innerText()).not.toMatch(/(?![\t\n])\p{Cc}/u);
  };
  for (const words of ['Ring the', 'value']) {
    await app.openMemory(words);
    await expectSpeltOut();
  }
  for (const screen of ['Files', 'Health'] as const) {
    await app.goTo(screen);
    await expect(app.rows(screen === 'Files' ? 'Files' : 'Findings').first()).toBeVisible();
    if (screen === 'Files') await expect(app.rows('Entries').first()).toBeVisible();
    expect(await app.page.locator('body').innerText()).not.toMatch(/(?![\t\n])\p{Cc}/u);
  }
});
