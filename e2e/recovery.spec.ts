import Database from 'better-sqlite3';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, RULES, test } from './support/fixtures.ts';

test('a damaged store is recovered from a backup, without a restart', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  // It stands in no file, so only the backup can bring it back.
  workspace.remember('Codex', 'Log in JSON.');
  const before = await launch();
  await before.openSnapshotRow('Backups');
  await before.button('Back up now').click();
  await expect(before.toast).toContainText('Backed up');
  await expect(before.pane('Backups').getByRole('listitem').first()).toContainText(/[kM]B/);
  await before.electron.close();
  writeFileSync(join(workspace.store, 'memoscope.db'), 'This is not a database.\n'.repeat(200));

  const app = await launch();
  await expect(app.page.getByRole('alert')).toContainText('cannot open its store');
  await app.button('Recover').press('Enter');
  await expect(app.toast).toContainText('Recovered from the backup');
  await app.openMemory('Log in JSON.');

  workspace.appendFromAnotherProcess('CLAUDE.md', '- Deploy on Tuesdays.\n');
  await expect(app.rows('Memories')).toHaveCount(5);
});

test('what the scan met in the damaged store does not hide the result', async ({
  workspace,
  launch,
}) => {
  workspace.scan({ 'CLAUDE.md': RULES });
  const file = join(workspace.store, 'memoscope.db');
  const database = new Database(file);
  const page = database
    .prepare<[], number>("SELECT rootpage FROM sqlite_schema WHERE name = 'events'")
    .pluck()
    .get()!;
  database.close();
  writeFileSync(file, readFileSync(file).fill(0xa5, (page - 1) * 4096, page * 4096));
  workspace.write('CLAUDE.md', `${RULES}- Deploy on Tuesdays.\n`);

  const app = await launch();
  await expect(app.button('Recover')).toBeVisible();
  // The damage screen shows nothing of the scan, which has to fail first.
  await app.page.waitForTimeout(1500);
  await app.button('Recover').click();
  await app.openMemory('Deploy on Tuesdays.');
  await expect(app.toast).toContainText(/Recovered from the backup.*A scan brings back/);
});

test('without a backup, the window says how to start afresh', async ({ workspace, launch }) => {
  mkdirSync(workspace.store);
  writeFileSync(join(workspace.store, 'memoscope.db'), 'This is not a database.\n'.repeat(200));
  const app = await launch();
  await expect(app.page.getByRole('alert')).toContainText(/no backup\. To start afresh/);
  await expect(app.page.getByRole('alert')).not.toContainText('Recover it');
});
