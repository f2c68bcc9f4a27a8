import { writeFileSync } from 'node:fs';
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
