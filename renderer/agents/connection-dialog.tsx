import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Connectable } from '../../shared/agent-views.ts';
import { messageOf } from '../../shared/errors.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { Callout } from '../parts/callout.tsx';
import { FormDialog, ReportDialog, useDialogs } from '../parts/dialog.tsx';
import { Section } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { useToasts } from '../parts/toast.tsx';
import { InlineText } from '../text/memory-text.tsx';
import { SettingsDiff } from './settings-diff.tsx';

const CHANGES = {
  connect: {
    preview: 'previewConnect',
    verb: 'Connect',
    promise: 'Only these lines of its settings change. Disconnect takes them out again.',
  },
  disconnect: {
    preview: 'previewDisconnect',
    verb: 'Disconnect',
    promise: 'Only these lines of its settings change. The memories that it stored are kept.',
  },
} as const;

interface Props {
  change: keyof typeof CHANGES;
  harness: Connectable;
  name: string;
}

/** Shows what would change in a harness's settings, and changes it only when told to. */
export function ConnectionDialog({ change, harness, name }: Props): ReactNode {
  const { call, refresh } = useClient();
  const dialogs = useDialogs();
  const toasts = useToasts();
  const { preview: operation, verb, promise } = CHANGES[change];
  const preview = useOperation(operation, { harness });
  const changes = preview.error ? undefined : preview.data?.changes;

  const saving = useMutation({
    mutationFn: () => call(change, { harness }),
    onSuccess({ nextSteps }) {
      const title = `${name} is ${change}ed`;
      if (nextSteps.length > 0) return dialogs.open(<NextSteps title={title} steps={nextSteps} />);
      dialogs.close();
      toasts.show({ title });
    },
    // A harness's settings are not watched, so nothing else announces the change.
    onSettled: refresh,
  });
  const refusal = saving.error ?? preview.error;

  return (
    <FormDialog
      title={`${verb} ${name}`}
      submitLabel={verb}
      canSubmit={Boolean(changes?.length) && !saving.isPending}
      onSubmit={() => saving.mutate()}
    >
      {refusal && (
        <Callout tone="bad" title={`${name} was not ${change}ed`} isAlert>
          <p>
            <InlineText text={messageOf(refusal)} />
          </p>
        </Callout>
      )}
      {!changes && !refusal && <Unanswered request={preview} />}
      {changes && (
        <p className="muted">{changes.length > 0 ? promise : 'Its settings need no change.'}</p>
      )}
      {changes?.map((each) => (
        <SettingsDiff key={each.path} change={each} />
      ))}
    </FormDialog>
  );
}

function NextSteps({ title, steps }: { title: string; steps: string[] }): ReactNode {
  return (
    <ReportDialog title={title}>
      <Section title="What to do next">
        <ol className="next-steps">
          {steps.map((step) => (
            <li key={step}>
              <InlineText text={step} />
            </li>
          ))}
        </ol>
      </Section>
    </ReportDialog>
  );
}
