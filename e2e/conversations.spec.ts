import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';

test('nothing is copied before consent, and a project can be left out then or later', async ({
  workspace,
  launch,
}) => {
  workspace.session('Rework settlement').say('Settle the orders nightly.').reply('Done.');
  workspace
    .session('Private notes', join(workspace.root, 'diary'))
    .say('Plan the surprise party.')
    .reply('Done.');
  const search = (words: string) =>
    JSON.parse(workspace.run(['search', '--history', words, '--all', '--json']));
  const app = await launch();
  await app.goTo('Inbox');

  const card = app.pane('Welcome').or(app.pane('First copy'));
  await expect(card.getByRole('checkbox', { name: /orders 1 session.*kB/ })).toBeChecked();
  expect(search('nightly')).toEqual([]);
  await card.getByRole('checkbox', { name: 'diary' }).uncheck();
  await app.button('Not now').click();
  await app.goTo('Compactions');
  await expect(card.getByRole('checkbox', { name: 'diary' })).not.toBeChecked();
  await app.button('Copy conversations').click();
  await expect(app.rows('Sessions')).toHaveText([/Rework settlement/]);
  expect(search('surprise')).toEqual([]);

  await app.button('Conversations…').click();
  await app.editor.dialog.getByRole('checkbox', { name: 'diary' }).check();
  await app.editor.dialog.getByRole('checkbox', { name: 'orders' }).uncheck();
  await app.editor.save();
  await expect(app.rows('Sessions')).toHaveText([/Private notes/]);
});

test('a memory that differs from the prompt is put right with "Use what I said"', async ({
  workspace,
  launch,
}) => {
  const [said, wrote] = ['The test environment', 'Production'].map(
    (name) => `${name} never calls the payment gateway.`,
  );
  workspace.scan({ 'CLAUDE.md': RULES });
  const session = workspace.session('Fix callbacks').say(`${said} Remember that.`);
  const app = await launch();
  await app.copyConversations();
  await app.goTo('Inbox');

  session.edit(join(workspace.project, 'CLAUDE.md'), '3 times.', `3 times.\n- ${wrote}`);
  workspace.write('CLAUDE.md', `${RULES}- ${wrote}\n`);
  await expect(app.memory.root.getByRole('note')).toContainText(
    /You said .*test environment.*The agent wrote production/i,
  );
  await expect(app.memory.chain.first()).toContainText(said!);

  await app.button('Use what I said').click();
  await expect(app.editor.preview('CLAUDE.md')).toContainText(said!);
  await app.editor.save();
  await expect(app.rows('Inbox')).toHaveCount(0);
  expect(workspace.read('CLAUDE.md')).toBe(`${RULES}- ${said}\n`);
});

test('a memory lists the sessions that loaded it', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  workspace
    .session('Add refunds')
    .loads({ [join(workspace.project, 'CLAUDE.md')]: RULES })
    .say('Add a refund webhook.');
  const app = await launch();
  await app.copyConversations();
  await app.openMemory('Use pnpm');

  await expect(app.memory.deliveries).toHaveText([/Add refunds.*Claude Code/]);
  await app.button('Add refunds').click();
  await expect(app.conversation.entry('refund webhook')).toBeVisible();
});

test('a search opens a long conversation at the match, and scrolling loads the rest', async ({
  workspace,
  launch,
}) => {
  const session = workspace.session('Long haul').say('Begin with the exporter.');
  for (let step = 0; step < 240; step++) {
    if (step === 120) session.say('Invoices are numbered per warehouse.');
    session.bash(`make step-${step}`);
  }
  const app = await launch();
  await app.copyConversations();
  await expect(app.rows('Sessions')).toHaveCount(1);

  await app.press('h');
  await app.page.keyboard.type('warehou');
  await expect(app.rows('Matches')).toHaveText([/Invoices are numbered.*You.*Long haul/]);
  await app.press('Enter', 'Enter');
  await expect(app.conversation.target).toContainText('per warehouse');
  await expect(app.conversation.target).toBeInViewport();

  await app.conversation.root.getByText('Earlier messages').scrollIntoViewIfNeeded();
  await expect(app.conversation.entry('Begin with the exporter')).toBeAttached();
  await app.press('Escape');
  await expect(app.rows('Matches')).toHaveCount(1);
});

test('a conversation jumps to its ends and compactions, and follows a live end', async ({
  workspace,
  launch,
}) => {
  const session = workspace.session('Long haul').say('Begin with the exporter.');
  for (let step = 0; step < 400; step++) {
    if (step === 200) session.compact('Exporting.');
    session.bash(`make step-${step}`);
  }
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Long haul');
  await app.button('Whole conversation').click();

  await app.press('Home');
  await expect(app.conversation.entry('Begin with the exporter')).toBeInViewport();
  await app.button('Go to…').click();
  await app.page.getByRole('option', { name: 'Compaction 1' }).click();
  await expect(app.conversation.target).toContainText('Compaction 1');
  await app.press('End');
  await expect(app.conversation.entry('step-399')).toBeInViewport();

  for (let step = 400; step < 430; step++) session.bash(`make step-${step}`);
  await expect(app.conversation.entry('step-429')).toBeInViewport();
});

test('a subagent is one step from its call, and one step back', async ({ workspace, launch }) => {
  workspace
    .session('Audit')
    .say('Audit the exporter.')
    .subagent('List the slow queries.', (child) => child.reply('Two queries scan the table.'));
  const app = await launch();
  await app.copyConversations();
  await app.openSession('Audit');

  await app.button('Whole conversation').click();
  await app.button('Open subagent').click();
  await expect(app.conversation.entry('Two queries scan')).toBeVisible();
  await app.press('Escape');
  await expect(app.conversation.entry('Audit the exporter')).toBeVisible();
});

test('markup in a conversation stays text', async ({ workspace, launch }) => {
  const markup = '<img src=x onerror=alert(1)> <a href=x>link</a>';
  workspace
    .session('<b>Title</b>')
    .say(`Always keep ${markup} hid\u200Bden in the footer.`)
    .reply(markup)
    .bash('cat footer.html', markup)
    .compact(`The footer has ${markup}`);
  const app = await launch();
  const elements = app.page.locator('body').locator('img, a, b');
  await app.copyConversations();
  await app.openSession('<b>Title</b>');
  await expect(app.receipt.quote('You said')).toContainText(markup);
  await expect(elements).toHaveCount(0);

  await app.press('v');
  await expect(app.conversation.target).toContainText('hid‹U+200B›den');
  await app.conversation.entry('cat footer.html').getByRole('button').click();
  await expect(app.conversation.root.getByLabel('Output')).toHaveText(markup);
  await expect(elements).toHaveCount(0);
});
