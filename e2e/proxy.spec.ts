import {
  post,
  readLogs,
  RULE,
  slideWindow,
  startUpstream,
  summarise,
  type Upstream,
} from './support/proxy-traffic.ts';
import { test as base, expect, RULES } from './support/fixtures.ts';

const test = base.extend<{ upstream: Upstream }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  upstream: async ({}, provide) => {
    const upstream = await startUpstream();
    await provide(upstream);
    upstream.close();
  },
});

test('a window that slides through the proxy is counted, and its receipt names the rule', async ({
  workspace,
  launch,
  upstream,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openProxy();
  await expect(app.proxy.field('Upstream')).toHaveValue('');
  await app.proxy.field('Project').selectOption({ label: 'orders' });
  const url = await app.proxy.start(upstream.url);
  await app.proxy.item('OPENAI_BASE_URL').getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => app.clipboard()).toBe(`export OPENAI_BASE_URL=${url}`);

  await slideWindow(url, 60);
  await expect(app.proxy.item('Requests')).toHaveText('Requests60');
  await expect(app.proxy.item('Receipts')).toHaveText('Receipts56');
  const received = await app.proxy.item('Tokens received').locator('small').innerText();
  await expect(app.proxy.item('Tokens sent').locator('small')).toHaveText(received);

  await app.button('Show in Compactions').click();
  await app.rows('Sessions').filter({ hasText: 'Proxy client · orders' }).click();
  await expect(app.receipt.row(RULE)).toContainText(/Not found.*Pending/);
  await expect(app.receipt.row(RULE).getByRole('button', { name: 'After' })).toHaveCount(1);
  await expect(app.receipt.root).toContainText('Compactions 1–56: The client left out older');
  await expect(app.receipt.caveats).toHaveCount(0);
  await app.receipt.root.getByRole('button', { name: 'Compactions 1–56 · window slid' }).click();
  await expect(app.conversation.target).toHaveText('Compaction 1 · window slid');

  await app.agents.inSidebar('Proxy').click();
  await app.button('Stop').click();
  await expect(app.button('Start')).toBeEnabled();
  await expect(app.agents.inSidebar('Proxy')).toBeHidden();
  await expect(post(url, '{}')).rejects.toThrow();
});

test('a summary, cleared output and a budget trim are each named', async ({
  workspace,
  launch,
  upstream,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openProxy();
  await app.proxy.field('Budget').fill('8k');
  const url = await app.proxy.start(upstream.url);
  await summarise(url);
  await readLogs(url, { prompt: 'Audit the logs.', turns: 3, isClearing: true });
  await readLogs(url, { prompt: 'Find the slow day.', turns: 10 });
  await expect(app.proxy.item('Tokens sent')).toContainText('% fewer');

  const words = {
    'Rework the refunds': 'summarised',
    'Audit the logs': 'output cleared',
    'Find the slow day': 'budget trim',
  };
  for (const [title, trigger] of Object.entries(words)) {
    await app.openSession(title);
    await expect(app.receipt.quote('Context in use')).toContainText(`1 · ${trigger}`);
    await expect(app.receipt.caveats).toHaveCount(0);
  }
});

test('bad options and a port in use are explained, and the form keeps what was typed', async ({
  workspace,
  launch,
  upstream,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.goTo('Inbox');
  await app.command('Start the proxy');
  await expect(app.proxy.failure).toContainText('Give the upstream');

  const occupant = await startUpstream();
  try {
    await app.proxy.field('Upstream').fill(upstream.url);
    await app.proxy.field('Port').fill(String(occupant.port));
    await app.proxy.field('Budget').fill('12');
    await app.press('Enter');
    await expect(app.proxy.failure).toContainText('1,000 or more');
    await app.proxy.field('Budget').clear();
    await app.press('Enter');
    await expect(app.proxy.failure).toContainText(`Port ${occupant.port}`);
    await expect(app.proxy.field('Upstream')).toHaveValue(upstream.url);
  } finally {
    occupant.close();
  }

  const url = await app.proxy.start(upstream.url);
  await expect(app.proxy.failure).toBeHidden();
  await post(url, 'not a request');
  await expect(app.proxy.notes).toHaveCount(1);
  expect(upstream.bodies).toEqual(['not a request']);
});

test('it is off after a restart, and the palette starts it with the last options', async ({
  workspace,
  launch,
  upstream,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const app = await launch();
  await app.openProxy();
  await app.proxy.field('Restore').check();
  await app.proxy.field('Budget').fill('64000');
  await app.proxy.start(upstream.url);
  await app.electron.close();

  const reopened = await launch();
  await reopened.openProxy();
  await expect(reopened.proxy.field('Upstream')).toHaveValue(upstream.url);
  await expect(reopened.proxy.field('Budget')).toHaveValue('64,000');
  await reopened.goTo('Inbox');
  await reopened.command('Start the proxy');
  await slideWindow(await reopened.proxy.baseUrl(), 5);
  expect(upstream.bodies.at(-1)).toContain(RULE);

  await reopened.command('Stop the proxy');
  await expect(reopened.proxy.field('Restore')).toBeChecked();
});
