import { useBackUp } from '../backups/use-back-up.ts';
import { useCommand } from '../commands/registry.ts';
import { useDialogs } from '../parts/dialog.tsx';
import { usePurgeProject } from '../purge/purge-buttons.tsx';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import { ImportDialog } from '../transfer/import-dialog.tsx';
import { SaveSnapshotDialog } from './save-dialog.tsx';

/** The commands of the Snapshots screen that work on every screen. */
export function useDataCommands(): void {
  const dialogs = useDialogs();
  useCommand('saveSnapshot', () => dialogs.open(<SaveSnapshotDialog />));
  useCommand('export', () => dialogs.open(<ExportDialog />));
  useCommand('import', () => dialogs.open(<ImportDialog />));
  useCommand('backUp', useBackUp().backUp);
  useCommand('purgeProject', usePurgeProject());
}
