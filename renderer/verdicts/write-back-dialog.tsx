import { useState, type ReactNode } from 'react';
import type { Input } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import { isInUse } from '../../shared/model.ts';
import type { Memory } from '../../shared/views.ts';
import { hasCode } from '../client/client.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { Button } from '../parts/button.tsx';
import { Callout } from '../parts/callout.tsx';
import { FormDialog, useDialogs } from '../parts/dialog.tsx';
import { TextField } from '../parts/text-field.tsx';
import { PlanPreview } from './plan-preview.tsx';
import { ConflictWarning, SecretWarning } from './refusals.tsx';
import { seenOf, useActions } from './use-actions.tsx';

const PREVIEWS = { correct: 'previewCorrect', revoke: 'previewRevoke' } as const;

/** What the person chose besides the verdict itself. */
export interface Extras {
  reason: string;
  note: string;
  skipFiles: string[];
}

interface Props {
  title: string;
  submitLabel: string;
  verdict:
    { name: 'correct'; input: Input<'correct'> } | { name: 'revoke'; input: Input<'revoke'> };
  /** As they were when the dialog opened. */
  memories: Memory[];
  isReady?: boolean;
  /** The person has seen a conflict, and goes on from these newer versions. */
  onCatchUp: (memories: Memory[]) => void;
  /** What the dialog opens with, when a closed one is reopened. */
  extras?: Extras;
  onCancel?: (extras: Extras) => void;
  children: ReactNode;
}

/** What correcting and revoking share: the live preview, the reason, the note and the refusals. */
export function WriteBackDialog(props: Props): ReactNode {
  const { title, submitLabel, verdict, memories, isReady = true, onCatchUp, children } = props;
  const { call } = useClient();
  const { close } = useDialogs();
  const { announce } = useActions();
  const [reason, setReason] = useState(props.extras?.reason ?? '');
  const [note, setNote] = useState(props.extras?.note ?? '');
  const [skipFiles, setSkipFiles] = useState(props.extras?.skipFiles ?? []);
  const [isSaving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<{ draft: string; error: unknown } | null>(null);

  const input = {
    ...verdict.input,
    seen: seenOf(memories),
    skipFiles,
    note: note.trim() || undefined,
  };
  const preview = useOperation(PREVIEWS[verdict.name], input);
  const plan = preview.error ? undefined : preview.data;

  // A refusal goes when the draft that met it changes. A conflict stays until it is caught up with.
  const draft = JSON.stringify(input);
  const isRefused = refusal?.draft === draft || hasCode(refusal?.error, 'conflict');
  // A preview meets a conflict only until the changed file is read. Saving is what reports it.
  const previewError = hasCode(preview.error, 'conflict') ? null : preview.error;
  const error = isRefused ? refusal?.error : previewError;
  const conflict = hasCode(error, 'conflict') ? error.conflict : undefined;
  const dropSecret = plan?.dropsSecret === true || hasCode(error, 'secret');
  const refuse = (error: unknown): void => setRefusal({ draft, error });

  async function save(): Promise<void> {
    setSaving(true);
    announce(
      await call(verdict.name, { ...input, reason: reason.trim() || undefined, dropSecret }),
    );
    close();
  }

  async function catchUp(): Promise<void> {
    onCatchUp(await Promise.all(memories.map(({ id }) => call('show', { id }))));
    setRefusal(null);
  }

  const isGone = verdict.name === 'correct' && !memories.every(isInUse);
  // The others have a callout of their own.
  const showsError =
    Boolean(error) && isReady && !conflict && !dropSecret && (isRefused || !isGone);
  async function restore(): Promise<void> {
    await call('restore', { ids: memories.map(({ id }) => id) });
    await catchUp();
  }

  return (
    <FormDialog
      title={title}
      submitLabel={dropSecret ? `${submitLabel} and remove the secret` : submitLabel}
      canSubmit={isReady && !isSaving && !conflict && !isGone && !hasCode(previewError, 'refused')}
      onCancel={() => props.onCancel?.({ reason, note, skipFiles })}
      onSubmit={() =>
        void save()
          .catch(refuse)
          .finally(() => setSaving(false))
      }
    >
      {children}
      {conflict && (
        <ConflictWarning
          conflict={conflict}
          action={
            <Button onClick={() => void catchUp().catch(refuse)}>Continue with my draft</Button>
          }
        />
      )}
      {dropSecret && <SecretWarning />}
      {isGone && (
        <Callout
          tone="warning"
          title="This memory is no longer in use."
          actions={
            <Button onClick={() => void restore().catch(refuse)}>
              Restore it, and keep my draft
            </Button>
          }
          isAlert
        />
      )}
      {showsError && <Callout tone="bad" title={messageOf(error)} isAlert />}
      {plan && <PlanPreview files={plan.files} skipFiles={skipFiles} onSkip={setSkipFiles} />}
      <div className="field-pair">
        <TextField
          label="Reason"
          placeholder="Optional"
          hint="Kept in the timeline."
          value={reason}
          onChange={setReason}
        />
        {memories.length === 1 && memories[0]?.file && (
          <TextField
            label="Note for agents"
            placeholder="Optional"
            hint={`A line in the file’s corrections${plan?.noteKeywords ? `, after “${plan.noteKeywords}”` : ''}.`}
            value={note}
            onChange={setNote}
          />
        )}
      </div>
    </FormDialog>
  );
}
