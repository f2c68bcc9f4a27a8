import { useClient } from '../client/hooks.ts';
import { FormDialog, useDialogs } from '../parts/dialog.tsx';
import { useToasts } from '../parts/toast.tsx';
import { useActions } from './use-actions.tsx';

/** Takes back the latest action. It asks first where that is not the last thing that the person did here. */
export function useUndo(): () => void {
  const { call, ownActions } = useClient();
  const { undo } = useActions();
  const dialogs = useDialogs();
  const toasts = useToasts();

  async function undoLatest(): Promise<void> {
    const { lastAction } = await call('overview', {});
    if (!lastAction) return toasts.show({ title: 'There is nothing to undo' });
    const { action, summary } = lastAction;
    if (action === ownActions.latest()) return undo({ action });
    const onSubmit = (): void => {
      dialogs.close();
      undo({ action });
    };
    dialogs.open(
      <FormDialog title="Undo an earlier action?" submitLabel="Undo" onSubmit={onSubmit}>
        <p>
          The latest action that can be undone is <strong>{summary}</strong>. It is not the last
          thing that you did in this window.
        </p>
      </FormDialog>,
    );
  }
  return () =>
    void undoLatest().catch((error: unknown) => toasts.showError('Nothing was undone', error));
}
