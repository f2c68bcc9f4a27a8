import { useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { bridge } from '../client/bridge.ts';
import { useClient } from '../client/hooks.ts';
import { Callout } from '../parts/callout.tsx';
import { FormDialog, useDialogs } from '../parts/dialog.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useToasts } from '../parts/toast.tsx';
import { scanForToast, useScan } from './use-scan.ts';

/** Opens the system's picker, or in a browser, which has none for paths, a field. */
export function useAddFolder(): () => void {
  const dialogs = useDialogs();
  const scan = useScan();
  return () => {
    if (!bridge) return dialogs.open(<FolderPathDialog />);
    void bridge.pickFolders().then((folders) => (folders.length > 0 ? scan(folders) : undefined));
  };
}

function FolderPathDialog(): ReactNode {
  const { call } = useClient();
  const { close } = useDialogs();
  const toasts = useToasts();
  const [path, setPath] = useState('');
  const [failure, setFailure] = useState<string | null>(null);

  async function add(): Promise<void> {
    toasts.show(await scanForToast(call, [path.trim()]));
    close();
  }

  return (
    <FormDialog
      title="Add a project folder"
      submitLabel="Add"
      canSubmit={path.trim() !== ''}
      onSubmit={() => void add().catch((error: unknown) => setFailure(messageOf(error)))}
    >
      <TextField
        label="Folder"
        hint="The full path, on the machine where Memoscope runs."
        value={path}
        onChange={setPath}
      />
      {failure && <Callout tone="bad" title={failure} isAlert />}
    </FormDialog>
  );
}
