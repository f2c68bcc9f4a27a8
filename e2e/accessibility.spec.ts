import { join } from 'node:path';
import { SCREENS, screenTitle } from '../shared/screens.ts';
import type { AppWindow } from './pages/app-window.ts';
import { audit } from './support/audit.ts';
import { test } from './support/demo.ts';
import { expect } from './support/fixtures.ts';

const CHINESE = '退款必须先经过人工审核并且保留完整的审计记录'.repeat(6);
const HINDI = 'भुगतान की हर राशि पैसों में पूर्णांक के रूप में ही सहेजें और '.repeat(5).trim();

test.describe.configure({ timeout: 240_000 });

async function auditScreens(app: AppWindow) {
  for (const screen of SCREENS.map(screenTitle)) {
    await app.goTo(screen);
    await audit(app.page, screen);
  }
  await app.goTo('Files');
  for (const tab of ['loadout', 'knowledge']) {
    await app.press('g');
    await audit(app.page, tab);
  }
}

/** Opens a dialog by its key, and leaves it by Escape. */
async function auditDialog(app: AppWindow, key: string, name: string) {
  await app.press(key);
  await expect(app.editor.dialog).toBeVisible();
  await audit(app.page, name);
  await app.press('Escape');
  await expect(app.editor.dialog).toBeHidden();
}

test('every screen of the demo', { tag: '@demo' }, async ({ startDemo }) => {
  const { app } = await startDemo();
  await auditScreens(app);
  await app.goTo('Inbox');
  for (const [name, words] of Object.entries({
    differs: 'Production never',
    lost: 'audit row',
    unchecked: 'could not check',
  })) {
    await app.rows('Inbox').filter({ hasText: words }).click();
    await audit(app.page, name);
  }
  await app.openSession('Rework nightly settlement');
  await audit(app.page, 'receipt');
  await app.press('v');
  await audit(app.page, 'conversation');
  await app.openProxy();
  await audit(app.page, 'proxy');
});

test('a narrow inbox still names the session, and Tab goes all the way round', async ({
  startDemo,
}) => {
  const { app } = await startDemo();
  await app.page.setViewportSize({ width: 900, height: 1200 });
  await app.goTo('Inbox');
  const title = app.rows('Inbox').getByText('Rework nightly settlement').first();
  expect(await title.evaluate((text) => text.clientWidth >= text.scrollWidth)).toBe(true);

  for (const screen of SCREENS.map(screenTitle)) {
    await app.goTo(screen);
    // A screen that is still loading has nothing to focus.
    await expect(async () => {
      await app.button('Shortcuts').focus();
      const stops: string[] = [];
      while (stops.at(-1) !== 'outside' && stops.length < 100) {
        await app.press('Tab');
        stops.push(await app.page.evaluate(focusStop));
      }
      expect(new Set(stops), screen).toEqual(new Set(['shown', 'outside']));
    }).toPass({ timeout: 15_000 });
  }
});

function focusStop() {
  const focused = document.activeElement;
  if (!focused?.closest('main')) return 'outside';
  // The scrubber's input is clear, and its chart shows the focus.
  if (focused.matches('[type=range]')) return 'shown';
  return focused.checkVisibility({ opacityProperty: true })
    ? 'shown'
    : focused.outerHTML.slice(0, 120);
}

test('the dialogs', { tag: '@dialog' }, async ({ startDemo }) => {
  const { app } = await startDemo();
  await app.openMemory('Production never');
  const keys = {
    correct: 'c',
    share: 's',
    help: '?',
    palette: 'ControlOrMeta+k',
    export: 'ControlOrMeta+e',
    import: 'ControlOrMeta+i',
  };
  for (const [name, key] of Object.entries(keys)) await auditDialog(app, key, name);
  await app.goTo('Agents');
  await auditDialog(app, 'p', 'connect');

  await app.press('ControlOrMeta+,');
  await app.editor.dialog.getByRole('tab').first().focus();
  for (const tab of await app.editor.dialog.getByRole('tab').allTextContents()) {
    await expect(app.editor.dialog.getByRole('tabpanel', { name: tab })).toBeVisible();
    await audit(app.page, tab);
    await app.press('ArrowRight');
  }
});

test('the rarer panes and dialogs', { tag: '@rare' }, async ({ startDemo }) => {
  const { app } = await startDemo();
  await app.openMemory('Retry a failed gateway call at most 3');
  for (const [name, key] of Object.entries({ revoke: 'Shift+R', merge: 'm', relate: 'l' }))
    await auditDialog(app, key, name);
  await app.command('Purge this memory');
  await expect(app.editor.dialog.locator('[type=submit]')).toBeEnabled();
  await audit(app.page, 'purge');
  await app.editor.confirm();
  await expect(app.snapshots.outsideFiles.first()).toBeVisible();
  await audit(app.page, 'purged');
  await app.press('Escape');

  await app.press('/');
  await app.page.keyboard.type('gateway');
  await app.press('Enter', 't');
  await expect(app.pane('Activity')).toBeVisible();
  await audit(app.page, 'timeline');
  await app.press('Escape', 'ControlOrMeta+a');
  await expect(app.pane('Selection')).toBeVisible();
  await audit(app.page, 'selection');
  await app.press('h');
  await app.page.keyboard.type('gateway');
  await expect(app.rows('Matches').first()).toBeVisible();
  await audit(app.page, 'history');

  await app.button('Shortcuts').focus();
  for (const title of ['Any two moments', 'Imports', 'Backups', 'Purges', 'The last 7 days']) {
    await app.openSnapshotRow(title);
    await audit(app.page, title);
  }
  await auditDialog(app, 'ControlOrMeta+s', 'save');
  await app.press('b');
  await expect(app.editor.dialog.getByRole('option', { selected: true })).toContainText('orders');
  await auditDialog(app, 'Enter', 'roll-back');
  await app.goTo('Agents');
  for (const title of ['What agents are given', 'Other tools']) {
    await app.rows('Agents').filter({ hasText: title }).click();
    await audit(app.page, title);
  }
});

test('every screen with nothing in it', { tag: '@empty' }, async ({ launch }) => {
  await auditScreens(await launch());
});

test(
  'every screen with long Chinese and Hindi text',
  { tag: '@long' },
  async ({ workspace, launch }) => {
    const name = CHINESE.slice(0, 40);
    workspace.write(
      join(name, 'CLAUDE.md'),
      `# ${HINDI}\n\n- ${CHINESE}。\n- ${HINDI}।\n- ${CHINESE} @docs/${name}.md\n`,
    );
    workspace
      .session(`${HINDI} ${CHINESE}`, join(workspace.project, name))
      .say(`不要自动冲正，${CHINESE.replaceAll('退款', '撤单')}。`)
      .say(`Never deploy on Fridays: ${HINDI}`)
      .compact('Work goes on.');
    const app = await launch();
    await expect(app.pane('Welcome')).toContainText('3 memories and 1 conversation');
    await audit(app.page, 'welcome');
    await app.button('Copy conversations').press('Enter');
    workspace.remember(
      'Codex',
      HINDI.repeat(3),
      '--name',
      CHINESE.slice(0, 60),
      '--project',
      join(workspace.project, name),
    );
    await expect(app.pane('Welcome')).toBeHidden();

    await auditScreens(app);
    await app.goTo('Compactions');
    await expect(app.rows('Sessions')).toHaveCount(1);
    await app.press('Enter');
    await expect(app.rows('Statements').first()).toBeVisible();
    await audit(app.page, 'receipt');
    await auditDialog(app, 'Shift+S', 'rescue');
    await auditDialog(app, 'ControlOrMeta+,', 'settings');
  },
);
