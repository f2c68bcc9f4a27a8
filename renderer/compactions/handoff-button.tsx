import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Callout } from '../parts/callout.tsx';
import { FormDialog, useDialogs } from '../parts/dialog.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { useToasts } from '../parts/toast.tsx';
import { revealed } from '../text/markup.ts';

export function HandoffButton({ session }: { session: string }): ReactNode {
  const dialogs = useDialogs();
  return (
    <CommandButton
      command="handoff"
      title="A brief of this session, to continue it in another agent"
      onRun={() => dialogs.open(<HandoffDialog session={session} />)}
    />
  );
}

function HandoffDialog({ session }: { session: string }): ReactNode {
  const { close } = useDialogs();
  const toasts = useToasts();
  const request = useOperation('handoff', { session });
  const text = request.error ? undefined : request.data?.text;
  const copying = useMutation({
    mutationFn: (brief: string) => navigator.clipboard.writeText(brief),
    onSuccess() {
      close();
      toasts.show({ title: 'Copied the handoff' });
    },
  });
  return (
    <FormDialog
      title="Handoff"
      submitLabel="Copy"
      canSubmit={text !== undefined}
      onSubmit={() => text && copying.mutate(text)}
    >
      <p className="muted">To continue in another agent, paste this as your first message.</p>
      {copying.error && (
        <Callout tone="bad" title="Could not copy. Select the text and copy it yourself." isAlert>
          {messageOf(copying.error)}
        </Callout>
      )}
      {text === undefined ? <Unanswered request={request} /> : <pre>{revealed(text)}</pre>}
    </FormDialog>
  );
}
