/** The two refusals that need more than a sentence: a conflict, and a secret that would be lost. */
import type { ReactNode } from 'react';
import type { Conflict } from '../../shared/errors.ts';
import { Button } from '../parts/button.tsx';
import { Callout } from '../parts/callout.tsx';
import { Dialog, FormDialog, useDialogs } from '../parts/dialog.tsx';
import { SideBySide } from '../text/word-diff.tsx';

export function ConflictWarning({
  conflict,
  action,
}: {
  conflict: Conflict;
  action?: ReactNode;
}): ReactNode {
  const { path, shown, current } = conflict;
  const event = current === null ? 'is gone' : 'changed';
  const where = path === null ? '' : ` ${current === null ? 'from' : 'in'} ${path}`;
  return (
    <Callout
      tone="warning"
      title={`This entry ${event}${where} since you saw it.`}
      actions={action}
      isAlert
    >
      <SideBySide
        labels={['You saw', 'Now']}
        changes={[{ field: 'text', before: shown, after: current }]}
      />
    </Callout>
  );
}

export function ConflictDialog({ conflict }: { conflict: Conflict }): ReactNode {
  const { close } = useDialogs();
  return (
    <Dialog label="Nothing was changed">
      <h2>Nothing was changed</h2>
      <div className="dialog-body">
        <ConflictWarning conflict={conflict} />
      </div>
      <footer className="actions">
        <Button chord="escape" onClick={close}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}

export function SecretWarning(): ReactNode {
  return (
    <Callout tone="bad" title="This removes a secret from the file, for good." isAlert>
      <p>Memoscope never kept a copy, so undo cannot put it back.</p>
    </Callout>
  );
}

export function SecretDialog({ onAgree }: { onAgree: () => void }): ReactNode {
  const { close } = useDialogs();
  return (
    <FormDialog
      title="This entry holds a secret"
      submitLabel="Remove the secret"
      onSubmit={() => {
        close();
        onAgree();
      }}
    >
      <SecretWarning />
    </FormDialog>
  );
}
