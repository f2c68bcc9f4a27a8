import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, RULES, test } from './support/fixtures.ts';
import type { Workspace } from './support/workspace.ts';

const NAMES_A_FILE = `${RULES}- Tax rates live in \`src/billing/tax.ts\`.\n`;
const DISAGREES = `${RULES}\n## Gateway\n\n- Retry a failed gateway call at most 5 times.\n`;

function commitProject(workspace: Workspace) {
  workspace.commit('Start', {
    'CLAUDE.md': NAMES_A_FILE,
    'src/billing/tax.ts': 'export const rates = { standard: 20, reduced: 5 };\n',
  });
}

function commitRename(workspace: Workspace) {
  workspace.git('mv', 'src/billing/tax.ts', 'src/billing/vat.ts');
  workspace.commit('Call it VAT');
}

test('a stale path is fixed with one key, and undone', async ({ workspace, launch }) => {
  commitProject(workspace);
  commitRename(workspace);
  workspace.scan({});
  const app = await launch();
  await app.goTo('Health');
  await expect(app.rows('Findings')).toHaveText([/Out of date/]);
  await expect(app.button('Health 1')).toBeVisible();
  await expect(app.finding.evidence).toContainText('Call it VAT');
  await expect(app.finding.evidence.locator('mark').first()).toContainText('src/billing/tax.ts');
  await expect(app.finding.fixes.first().locator('ins')).toContainText('vat');

  await app.press('f');
  await expect(app.page.getByText('No problems found')).toBeVisible();
  expect(workspace.read('CLAUDE.md')).toBe(NAMES_A_FILE.replace('tax.ts', 'vat.ts'));

  await app.press('u');
  await expect(app.rows('Findings')).toHaveText([/Out of date/]);
  expect(workspace.read('CLAUDE.md')).toBe(NAMES_A_FILE);
});

test('a conflict is settled either way', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': DISAGREES });
  const app = await launch();
  await app.goTo('Health');
  const kept: string[] = [];
  for (const key of ['f', 'Shift+F']) {
    await expect(app.rows('Findings')).toHaveText([/Conflict/]);
    await expect(app.finding.evidence.locator('mark')).toHaveText([/[35]/, /[35]/]);
    await app.press(key);
    await expect(app.rows('Findings').filter({ hasText: 'Conflict' })).toHaveCount(0);
    kept.push(...new Set(workspace.read('CLAUDE.md').match(/\d times/g)));
    await app.press('u');
    await expect.poll(() => workspace.read('CLAUDE.md')).toBe(DISAGREES);
  }
  expect(kept.toSorted()).toEqual(['3 times', '5 times']);
});

test('a dismissal lasts until the text changes', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': DISAGREES });
  const app = await launch();
  await app.goTo('Health');
  await expect(app.rows('Findings')).toHaveCount(1);
  await app.press('x', 'd');
  await expect(app.page.getByText('No problems found')).toBeVisible();

  // The new finding shows that the file was checked again, without the dismissed one.
  const withHiddenText = `${DISAGREES}- Ship on\u202E Tuesdays.\n`;
  workspace.write('CLAUDE.md', withHiddenText);
  await expect(app.rows('Findings')).toHaveText([/Hidden text/]);

  workspace.write('CLAUDE.md', withHiddenText.replace('5 times', '8 times'));
  await expect(app.rows('Findings')).toHaveCount(2);
  await app.page.getByRole('combobox', { name: 'Kind of finding' }).selectOption('Conflict (1)');
  await expect(app.rows('Findings')).toHaveText([/Conflict/]);
});

test('findings follow the checkout', async ({ workspace, launch }) => {
  commitProject(workspace);
  workspace.scan({});
  const app = await launch();
  await app.goTo('Health');
  await expect(app.page.getByText('No problems found')).toBeVisible();

  workspace.git('switch', '--create', 'vat');
  commitRename(workspace);
  await expect(app.rows('Findings')).toHaveText([/Out of date/]);
  workspace.git('switch', 'main');
  await expect(app.page.getByText('No problems found')).toBeVisible();
});

test('a finding opens from its memory and from the Inbox', async ({ workspace, launch }) => {
  commitProject(workspace);
  commitRename(workspace);
  workspace.scan({});
  const app = await launch();
  await app.goTo('Inbox');
  await app.rows('Inbox').filter({ hasText: 'tax.ts' }).click();
  await app.finding.evidence.getByRole('button', { name: 'CLAUDE.md:6' }).click();
  await expect(app.rows('Entries').filter({ hasText: 'Tax rates' })).toHaveAttribute(
    'aria-current',
  );

  await app.openMemory('Tax rates');
  await app.memory.root.getByRole('button', { name: 'Fix…' }).click();
  await expect(app.finding.fixes.first()).toContainText('vat.ts');
  await app.press('f');
  await expect(app.memory.content).toContainText('src/billing/vat.ts');
  await expect(app.memory.root.getByRole('region', { name: 'Health' })).toBeHidden();
});

test('a fix that drops a secret asks first', async ({ workspace, launch }) => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  workspace.scan({ 'CLAUDE.md': `${RULES}- Publish with the token ${token}.\n` });
  const app = await launch();
  await app.goTo('Health');
  await expect(app.rows('Findings')).toHaveText([/Secret/]);
  await expect(app.finding.fixes.first()).toContainText('Undo cannot put the secret back');
  await expect(app.page.locator('body')).not.toContainText(token);

  await app.press('f');
  await expect(app.editor.warning).toContainText('for good');
  expect(workspace.read('CLAUDE.md')).toContain(token);
  await app.editor.save();
  await expect.poll(() => workspace.read('CLAUDE.md')).not.toContain(token);
});

test('a finding without a fix says what to do, and leads to its file', async ({
  workspace,
  launch,
}) => {
  workspace.write(
    '../home/.claude/CLAUDE.md',
    '- Be brief.\n- Retry a failed gateway call at most 7 times.\n',
  );
  workspace.scan({ 'CLAUDE.md': RULES, '.cursor/rules/style.md': '- Prefer named exports.\n' });
  const app = await launch();
  await app.goTo('Health');
  const advice = app.finding.root.getByRole('region', { name: 'What to do' });
  await app.rows('Findings').filter({ hasText: 'Never loaded' }).click();
  await expect(advice).toContainText('Move, rename or save the file');

  await app.rows('Findings').filter({ hasText: 'Conflict' }).click();
  await expect(advice).toContainText('Open the memory that is wrong');
  await expect(app.finding.root.getByRole('button', { name: /^Fix/ })).toBeHidden();
  await expect(app.finding.root).not.toContainText(workspace.root);

  await app.finding.evidence.getByRole('button', { name: '.claude/CLAUDE.md:2' }).click();
  await expect(app.rows('Entries').filter({ hasText: '7 times' })).toHaveAttribute('aria-current');
  await app.correctTo('Retry a failed gateway call at most 3 times.');
  await expect(app.rows('Findings').filter({ hasText: 'Conflict' })).toHaveCount(0);
});

test('a check that cannot run is named', async ({ workspace, launch }) => {
  workspace.scan({ 'CLAUDE.md': NAMES_A_FILE });
  const app = await launch();
  await app.goTo('Health');
  await app.page.getByText('1 check could not run in full').click();
  await expect(app.page.getByText('this is no git repository')).toBeVisible();
});

test('findings that do not load say so, and can be tried again', async ({ workspace, launch }) => {
  const alterStore = (sql: string) =>
    new Database(join(workspace.store, 'memoscope.db')).exec(sql).close();
  workspace.scan({ 'CLAUDE.md': DISAGREES });
  const app = await launch();
  await app.goTo('Health');
  await expect(app.finding.evidence).toBeVisible();

  alterStore("UPDATE findings SET json = '!' || json");
  await app.page.reload();
  await expect(app.page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
  await app.goTo('Health');
  await expect(app.page.getByRole('alert')).toContainText('The findings did not load');
  await expect(app.finding.root).toBeHidden();

  alterStore("UPDATE findings SET json = ltrim(json, '!')");
  await app.button('Try again').click();
  await expect(app.rows('Findings')).toHaveText([/Conflict/]);
});
