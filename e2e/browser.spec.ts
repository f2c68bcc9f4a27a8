import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { SHELL_PROTOCOL } from '../shared/protocol.ts';
import { test as base, expect, RULES } from './support/fixtures.ts';
import { CLI_ARGUMENTS, CLI_PROGRAM } from './support/launch.ts';

const BROWSER = join(import.meta.dirname, 'support', 'browser.cjs');

const test = base.extend<{ address: string }>({
  /** Runs `memoscope serve`, and gives the address that it prints. */
  address: async ({ workspace }, provide) => {
    const server = spawn(CLI_PROGRAM, [...CLI_ARGUMENTS, 'serve', '--port', '0'], {
      cwd: workspace.root,
      env: workspace.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(server, 'exit');
    let address: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      address = /http:\S+#token=[\w-]+/.exec(line)?.[0];
      if (address) break;
    }
    await provide(address!);
    server.kill();
    await exited;
  },
});

test('a browser adds a folder by path, sees changes live and corrects them', async ({
  workspace,
  address,
  launch,
}) => {
  workspace.write('CLAUDE.md', RULES);
  const app = await launch(BROWSER);
  await app.page.goto(address);
  await app.button('Add folder').click();
  await app.editor.field('Folder').fill(workspace.project);
  await app.editor.save();
  await expect(app.rows('Memories')).toHaveCount(3);

  expect(app.page.url()).not.toContain('token');
  await app.page.reload();
  await app.goTo('Inbox');
  workspace.appendFromAnotherProcess('CLAUDE.md', '- Log in XML.\n');
  await expect(app.rows('Changed entries')).toHaveText([/Log in XML/]);
  await app.correctTo('Log in JSON.');
  expect(workspace.read('CLAUDE.md')).toBe(`${RULES}- Log in JSON.\n`);
});

test('a browser copies to the clipboard', async ({ address, launch }) => {
  const app = await launch(BROWSER);
  await app.page.goto(address);
  await app.goTo('Agents');
  await app.rows('Agents').filter({ hasText: 'Other tools' }).click();
  await app.press('y');
  await expect.poll(() => app.clipboard()).toBe(SHELL_PROTOCOL);
});

test('a wrong token shows nothing but the way forward', async ({ workspace, address, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch(BROWSER);
  await app.page.goto(address.replace(/token=.*/, 'token=wrong'));
  await expect(app.page.getByRole('alert')).toContainText('no valid token');

  await app.page.goto(address);
  await expect(app.rows('Memories')).toHaveCount(3);
});
