import { expect, RULES, test } from './support/fixtures.ts';

test('search follows the typing, and letters typed there are not verdicts', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': `${RULES}- 结算回调改为幂等优先。\n` });
  const app = await launch();
  await app.goTo('Files');
  await app.press('/');
  await app.page.keyboard.type('retried gatew');
  await expect(app.rows('Memories')).toHaveText([/Retry a failed gateway call/]);

  await app.search.fill('幂等');
  await expect(app.rows('Memories')).toHaveText([/结算回调/]);
  await expect(app.toast).toBeEmpty();
});

test('a long list is paged to its end', async ({ workspace, launch }) => {
  const lines = Array.from(
    { length: 500 },
    (_, index) =>
      `- Queue q${index} has its own worker, its own retry budget and its own alerts.\n`,
  );
  workspace.scan({ 'CLAUDE.md': lines.join('') });
  const [last] = JSON.parse(workspace.run(['list', '--json'])).slice(-1);
  const app = await launch();
  await app.goTo('Memories');
  await expect(app.memory.content).toBeVisible();

  await app.press('End');
  await expect(app.memory.content).toContainText(last.text);
  await expect(app.rows('Memories').last()).toBeInViewport({ ratio: 0.9 });
  expect(await app.rows('Memories').count()).toBeLessThan(60);
});

test('the scrubber shows each past version, and one write can be revoked alone', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace.remember('Claude Code', 'Install with yarn.', '--name', 'Package manager');
  workspace.remember('Codex', 'Install with bun.', '--name', 'Package manager');
  workspace.remember('Cursor', 'Install with npm.', '--name', 'Package manager');
  const app = await launch();
  await app.openMemory('Install with npm');
  await expect(app.memory.lanes).toHaveText(['Claude Code', 'Codex', 'Cursor']);

  await app.memory.scrubber.press('Home');
  await expect(app.memory.content).toContainText('Install with yarn.');
  await expect(app.button('Approve')).toBeHidden();
  await app.press(']');
  await expect(app.memory.content).toContainText('Install with bun.');
  await app.press('n');
  await expect(app.memory.content).toContainText('Install with npm.');

  await app.memory.steps.first().getByRole('button', { name: 'Revoke this write' }).click();
  await expect(app.memory.content).toContainText('Install with bun.');
});

test('"as of" lists what was known at that moment', async ({ workspace, launch }) => {
  const log =
    '- 2025-03-18T10:02:11 | Outbox | Events go through an outbox\n- 2025-06-01T09:00:00 | Cache | Sessions live in Redis\n';
  workspace.scan({ 'docs/memory/lessons.md': log });
  const app = await launch();
  await app.goTo('Memories');
  await expect(app.rows('Memories')).toHaveCount(2);

  await app.button('As of…').click();
  await app.page.getByLabel('As of', { exact: true }).fill('2025-04-01T00:00');
  await expect(app.rows('Memories')).toHaveText([/outbox/]);
});

test('the palette finds a memory, and opens a search as one timeline', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace.remember('Codex', 'The gateway times out after 8 seconds.');
  const app = await launch();
  await app.goTo('Files');

  await app.press('ControlOrMeta+k');
  await app.page.keyboard.type('cents');
  await expect(app.page.getByRole('option', { selected: true })).toContainText('integer cents');
  await app.press('Enter');
  await expect(app.memory.content).toContainText('integer cents');

  await app.press('ControlOrMeta+k');
  await app.page.keyboard.type('gateway');
  await app.page.getByRole('option', { name: 'Timeline of' }).click();
  await expect(app.pane('Activity').getByRole('insertion')).toHaveText([
    /times out/,
    /Retry a failed/,
  ]);

  await app.press('Escape', 'Escape');
  await expect(app.pane('File')).toBeVisible();
});

test('memories are related, unrelated and merged', async ({ workspace, launch }) => {
  workspace.scan({});
  workspace.remember('Codex', 'Holds the orders.', '--name', 'Postgres');
  workspace.remember('Cursor', 'Runs version 17.', '--name', 'Main database');
  const app = await launch();
  await app.openMemory('Runs version 17');

  await app.press('l');
  await app.page.getByRole('option', { name: 'depends on' }).click();
  await app.page.getByRole('option', { name: 'Postgres' }).click();
  await expect(app.memory.related).toHaveText([/This depends on.*Postgres/]);
  await app.button('Remove this relation').click();
  await expect(app.memory.related).toHaveCount(0);

  await app.press('m');
  await app.page.getByPlaceholder('Search memories').fill('postg');
  await app.page.getByRole('option', { name: 'Postgres' }).click();
  await expect(app.rows('Memories')).toHaveCount(1);
  await expect(app.memory.content).toContainText(/Also known as main database/i);
});

test('a note under a corrections heading shows beside its entry', async ({ workspace, launch }) => {
  workspace.scan({
    'CLAUDE.md':
      '- All endpoints must support bulk delete.\n\n# Human corrections\n\n- bulk delete: only the order list, not every endpoint\n',
  });
  const app = await launch();
  await app.openMemory('All endpoints');
  await expect(app.memory.root.getByRole('note')).toContainText(
    /only the order list.*does not prove who wrote/,
  );
});

test('a row shows the line that forbids it', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': 'Never do these:\n\n- Push to main.\n' });
  const app = await launch();
  await app.goTo('Memories');
  await expect(app.rows('Memories').filter({ hasText: 'Push to main' })).toContainText(
    'Never do these: Push to main.',
  );
});
