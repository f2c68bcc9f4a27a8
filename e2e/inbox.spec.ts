import { expect, RULES, test } from './support/fixtures.ts';

test('what an agent writes through the command appears live, and A clears it', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Inbox');

  workspace.remember('Codex', 'Events go through an outbox.');
  await expect(app.rows('Inbox')).toHaveText([/Events go through an outbox\..*Codex/]);
  await expect(app.memory.content).toContainText('outbox');
  await app.press('a');
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.run(['list', '--status', 'approved'])).toContain('outbox');
});

test('a write against a correction is held, with both ways out', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace.remember('Codex', 'Install with yarn.', '--name', 'Package manager');
  const app = await launch();
  await app.openMemory('Install with yarn');
  await app.correctTo('Install with pnpm.');
  await app.goTo('Inbox');

  workspace.remember('Cursor', 'Install with npm.', '--name', 'Package manager');
  await expect(app.memory.side('Yours')).toContainText('Install with pnpm.');
  await expect(app.memory.side('Theirs')).toContainText('Install with npm.');
  await app.button('Keep mine').click();
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.run(['list'])).toContain('Install with pnpm.');

  await app.press('u');
  await app.button('Take theirs').click();
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.run(['list'])).toContain('Install with npm.');
});

test('a revoked line that comes back is taken out of the file again', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openMemory('Use pnpm');
  await app.press('r');
  await expect(app.toast).toContainText('Revoked');
  const revoked = workspace.read('CLAUDE.md');
  await app.goTo('Inbox');

  workspace.appendFromAnotherProcess('CLAUDE.md', '- Use pnpm for every script.\n');
  await expect(app.memory.side('Theirs')).toContainText('Use pnpm');
  await app.press('d');
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.read('CLAUDE.md')).toBe(revoked);
});

test('edits to one file are one row: one is revoked, and the rest were me', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Inbox');

  const wanted = `${RULES.replace('3 times', '5 times')}- Log in JSON.\n`;
  workspace.write('CLAUDE.md', `${wanted}- Skip the tests when in a hurry.\n`);
  await expect(app.rows('Changed entries')).toHaveText([
    /35 times/,
    /Log in JSON/,
    /Skip the tests/,
  ]);
  await expect(app.rows('Inbox')).toHaveCount(1);

  await app.press('Enter', 'j', 'j', 'r');
  await expect(app.rows('Changed entries')).toHaveCount(2);
  await app.press('Escape');
  await app.button('That was me').click();
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.read('CLAUDE.md')).toBe(wanted);
  expect(JSON.parse(workspace.run(['list', '--status', 'approved', '--json']))).toHaveLength(2);
});

test('a line deleted from one of two files is restored to that file', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES, 'AGENTS.md': RULES });
  const app = await launch();
  await app.goTo('Inbox');

  workspace.write('CLAUDE.md', RULES.replace('- Use pnpm for every script.\n', ''));
  await expect(app.rows('Changed entries')).toHaveText([/Removed · CLAUDE\.md/]);
  await app.press('b');
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.read('CLAUDE.md')).toBe(RULES);
});
