import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { SHELL_PROTOCOL } from '../shared/protocol.ts';
import { expect, RULES, test } from './support/fixtures.ts';
import { CLI_ARGUMENTS, CLI_PROGRAM } from './support/launch.ts';

const SETTINGS = '../home/.claude/settings.json';
const STATE = '../home/.claude.json';
const OWN_STATE = '{"numStartups":3}\n';
const OWN_SETTINGS = '{\n    "model": "opus",\n    "permissions": { "allow": ["Bash(ls)"] }\n}';

test('connect shows its diff first, and disconnect gives back the same bytes', async ({
  workspace,
  launch,
}) => {
  workspace.write(SETTINGS, OWN_SETTINGS);
  workspace.write(STATE, OWN_STATE);
  workspace.session('Earlier').say('Settle the orders nightly.');
  const app = await launch();
  await app.agents.inSidebar('Claude Code Connect').click();
  const diff = app.editor.preview('.claude/settings.json');
  await expect(diff.getByRole('insertion').filter({ hasText: 'SessionStart' })).toBeVisible();
  expect(workspace.read(SETTINGS)).toBe(OWN_SETTINGS);

  await app.editor.submit();
  await expect(app.editor.dialog).toContainText('Claude Code is connected');
  await app.button('Done').click();
  await expect(app.rows('Agents').first()).toHaveText(/Claude Code.*Connected/);
  expect(JSON.parse(workspace.read(SETTINGS))).toMatchObject({
    model: 'opus',
    hooks: { SessionStart: expect.anything() },
  });

  await app.press('e');
  await expect(app.editor.dialog.getByRole('img', { name: 'Passed' }).first()).toBeVisible();
  await expect(app.editor.dialog.getByRole('img', { name: 'Failed' })).toHaveCount(0);
  await app.press('Escape', 'Shift+P');
  await expect(diff.getByRole('deletion').filter({ hasText: 'SessionStart' })).toBeVisible();
  await app.editor.submit();
  await expect(app.rows('Agents').first()).toContainText('Not connected');
  expect(workspace.read(STATE)).toBe(OWN_STATE);
  expect(workspace.read(SETTINGS)).toBe(OWN_SETTINGS);
});

test('a settings file that does not parse is named and left alone', async ({
  workspace,
  launch,
}) => {
  workspace.write(SETTINGS, '{ "model": ');
  const app = await launch();
  await app.goTo('Agents');
  await app.press('p');

  await expect(app.editor.warning).toContainText('settings.json');
  await expect(app.button('Connect')).toBeDisabled();
  await app.editor.submit();
  expect(workspace.read(SETTINGS)).toBe('{ "model": ');
});

test('a hook that gets malformed input shows in the open window', async ({ workspace, launch }) => {
  workspace.run(['connect', 'claude-code', '--yes']);
  const app = await launch();
  await app.goTo('Inbox');
  await expect(app.agents.inSidebar('Claude Code')).toContainText('waiting');

  expect(workspace.hook('claude-code', '{"hook_event_name": ')).toBe('');
  await app.agents.inSidebar('Claude Code 1 failure').click();
  await expect(app.agents.failures).toHaveText([/JSON/]);

  const start = { hook_event_name: 'SessionStart', source: 'startup', session_id: 'one' };
  workspace.hook('claude-code', JSON.stringify({ ...start, cwd: workspace.project }));
  await expect(app.agents.inSidebar('Claude Code')).toContainText('live');
  await expect(app.agents.activity('Last hook')).not.toContainText('None yet');
});

test('a write over MCP shows in the open window, with its client', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Inbox');

  const client = new Client({ name: 'notebook', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({
      command: CLI_PROGRAM,
      args: [...CLI_ARGUMENTS, 'mcp'],
      cwd: workspace.project,
      env: workspace.env,
    }),
  );
  try {
    const memories = [{ type: 'decision', text: 'Events go through an outbox, not Kafka.' }];
    await client.callTool({ name: 'remember', arguments: { memories } });
    await expect(app.rows('Inbox')).toHaveText([/through an outbox.*notebook/]);
  } finally {
    await client.close();
  }

  await app.agents.inSidebar('notebook').click();
  await expect(app.agents.root).toContainText('MCP client');
  await expect(app.agents.activity('Last write')).not.toContainText('None yet');
});

test('settings outlive the window, and the shell protocol can be copied', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Agents');
  await app.press('End', 'k');
  await app.page.getByRole('combobox', { name: 'Token budget' }).selectOption('500');
  await app.page.getByRole('checkbox', { name: 'orders' }).last().check();
  await app.press('j', 'y');
  await expect.poll(() => app.clipboard()).toBe(SHELL_PROTOCOL);

  await app.page.reload();
  await app.goTo('Agents');
  await app.press('End', 'k');
  await expect(app.page.getByRole('combobox', { name: 'Token budget' })).toHaveValue('500');
  const tick = (name: string) => app.page.getByRole('region', { name }).getByRole('checkbox');
  await expect(tick('Serve approved versions only')).toBeChecked();
  await expect(tick('Give back pending statements')).not.toBeChecked();
});

test('a rescue goes to the store once the agent is connected', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace.run(['connect', 'claude-code', '--yes']);
  workspace.session('Settle').say('Never modify files under migrations/.').compact('Settling.');
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Settle');

  await app.button('Rescue to…').click();
  await expect(app.editor.dialog).toContainText('Claude Code will get it from Memoscope');
  await app.press('Escape', 's');
  await expect(app.toast).toContainText(/Rescued.*Claude Code will get it from Memoscope/);
  expect(workspace.read('CLAUDE.md')).toBe(RULES);
});
