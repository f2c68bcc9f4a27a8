import { useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { Callout } from '../parts/callout.tsx';
import { FormDialog, useDialogs } from '../parts/dialog.tsx';
import { useOverview } from '../shell/navigation.tsx';
import { ProjectChecklist, WHAT_IS_COPIED, WHAT_LEAVING_OUT_DOES } from './project-checklist.tsx';
import { useCopyChoice } from './use-copy-choice.ts';

export function ConversationsDialog(): ReactNode {
  const { copy } = useOverview();
  const { close } = useDialogs();
  const choice = useCopyChoice();
  const [failure, setFailure] = useState<string | null>(null);
  return (
    <FormDialog
      title="Conversations"
      submitLabel={copy.awaitsConsent ? 'Copy conversations' : 'Save'}
      // Saving agrees to the copy, which nobody can do for a list that they have not seen.
      canSubmit={Boolean(choice.request.data?.projects.length)}
      onSubmit={() =>
        void choice.save().then(close, (error: unknown) => setFailure(messageOf(error)))
      }
    >
      <p className="muted">{WHAT_IS_COPIED}</p>
      <ProjectChecklist choice={choice} />
      <p className="muted">{WHAT_LEAVING_OUT_DOES}</p>
      {failure && <Callout tone="bad" title={failure} isAlert />}
    </FormDialog>
  );
}
