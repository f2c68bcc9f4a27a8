import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Input } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import type { RescuePlan } from '../../shared/session-views.ts';
import { listOf } from '../../shared/text.ts';
import { useStoreReach } from '../agents/use-store-reach.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { chordOf } from '../commands/keys.ts';
import { Callout } from '../parts/callout.tsx';
import { FormDialog, useDialogs } from '../parts/dialog.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useOfferBack } from '../parts/use-offer-back.ts';
import { useOverview } from '../shell/navigation.tsx';
import { capitalised, dotted, shortPath } from '../text/format.ts';
import { FileChanges } from '../verdicts/plan-preview.tsx';
import { useActions } from '../verdicts/use-actions.tsx';

interface Props {
  id: string;
  start?: Input<'rescue'>;
  onRescued?: () => void;
}

export function RescueDialog({ id, start = { id }, onRescued }: Props): ReactNode {
  const { call } = useClient();
  const { close } = useDialogs();
  const offerBack = useOfferBack();
  const { announce } = useActions();
  const { types } = useOverview();
  const storeReach = useStoreReach();
  // Only what the person changed. The rest is the backend's to suggest.
  const [draft, setDraft] = useState(start);
  const [isSaving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<unknown>(null);
  const suggested = useOperation('previewRescue', { id }).data;
  const preview = useOperation('previewRescue', draft);

  const text = draft.text ?? suggested?.text ?? '';
  const target = draft.to === undefined ? (suggested?.defaultTarget ?? null) : draft.to;
  const hasText = text.trim() !== '';
  const canSubmit = suggested !== undefined && hasText && !isSaving;
  const error = refusal ?? (draft.text?.trim() === '' ? null : preview.error);

  function change(edit: Partial<Input<'rescue'>>): void {
    setDraft({ ...draft, ...edit });
    setRefusal(null);
  }

  async function save(): Promise<void> {
    setSaving(true);
    try {
      announce(await call('rescue', { ...draft, text, to: target }), { storeReach });
      close();
      onRescued?.();
    } catch (failure) {
      setRefusal(failure);
      setSaving(false);
    }
  }

  /** A statement is one line as a rule, so Enter confirms and Shift+Enter breaks the line. */
  function confirmOnEnter(event: KeyboardEvent): void {
    if (chordOf(event.nativeEvent) !== 'enter') return;
    event.preventDefault();
    if (canSubmit) void save();
  }

  return (
    <FormDialog
      title="Rescue"
      submitLabel="Rescue"
      canSubmit={canSubmit}
      onSubmit={() => void save()}
      onCancel={() =>
        draft.text !== undefined &&
        offerBack(
          'Your wording was not saved',
          <RescueDialog id={id} start={draft} onRescued={onRescued} />,
        )
      }
    >
      <TextField
        label="Text"
        hint="An agent will read it without the conversation around it."
        value={text}
        onChange={(typed) => change({ text: typed })}
        onKeyDown={confirmOnEnter}
        isMultiline
      />
      <div className="rescue-choices">
        <label>
          Save to
          <select
            value={target ?? ''}
            onChange={(event) => change({ to: event.target.value || null })}
          >
            {suggested?.targets.map((each) => (
              <option key={each.path} value={each.path}>
                {targetLabel(each)}
              </option>
            ))}
            <option value="">Memoscope’s store alone</option>
          </select>
        </label>
        <label>
          Type
          <select
            value={draft.type ?? ''}
            onChange={(event) => change({ type: event.target.value || undefined })}
          >
            <option value="">Automatic</option>
            {types.map(({ name }) => (
              <option key={name} value={name}>
                {capitalised(name)}
              </option>
            ))}
          </select>
        </label>
      </div>
      {Boolean(error) && <Callout tone="bad" title={messageOf(error)} isAlert />}
      {suggested && target === null && <p className="muted">{storeReach}</p>}
      {target !== null && hasText && preview.data && <FileChanges files={preview.data.files} />}
    </FormDialog>
  );
}

function targetLabel({ path, readers, isNew }: RescuePlan['targets'][number]): string {
  return dotted(
    shortPath(path),
    isNew && 'new file',
    readers.length > 0 && `read by ${listOf(readers)}`,
  );
}
