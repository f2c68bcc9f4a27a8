import { useState, type ReactNode } from 'react';
import type { Input } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import type { ShareOptions } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import { listOf } from '../../shared/text.ts';
import type { Memory } from '../../shared/views.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { headline } from '../memory/memory-row.tsx';
import { Callout } from '../parts/callout.tsx';
import { Dialog, FormDialog, useDialogs } from '../parts/dialog.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { scopeName } from '../shell/navigation.tsx';
import { dotted, sentence, shortPath } from '../text/format.ts';
import { Excerpt, InlineText } from '../text/memory-text.tsx';
import { FileChanges } from '../verdicts/plan-preview.tsx';
import { useActions } from '../verdicts/use-actions.tsx';

const TITLE = 'Share with';

interface Props {
  memory: Memory;
  /** The harness to start on. */
  harness?: string;
}

interface Destination {
  key: string;
  label: string;
  detail: string;
  harnesses: string[];
  input: Input<'share'>;
}

export function ShareDialog(props: Props): ReactNode {
  const request = useOperation('shareOptions', { id: props.memory.id });
  if (request.data) return <ShareForm {...props} options={request.data} />;
  return (
    <Dialog label={TITLE}>
      <Unanswered request={request} />
    </Dialog>
  );
}

function destinationsOf(id: string, { files, scopes }: ShareOptions): Destination[] {
  return [
    ...files.map(({ harnesses, path, isNew }) => ({
      key: path,
      label: listOf(harnesses.map(({ name }) => name)),
      detail: dotted(shortPath(path), isNew && 'new file'),
      harnesses: harnesses.map((harness) => harness.id),
      input: { id, harness: harnesses[0]?.id },
    })),
    ...scopes.map((scope) => ({
      key: scope.id,
      label: `Move to ${scopeName(scope)}`,
      detail: scope.id === PERSONAL ? 'For all your projects' : 'For that project alone',
      harnesses: [],
      input: { id, scope: scope.id },
    })),
  ];
}

function ShareForm({ memory, harness, options }: Props & { options: ShareOptions }): ReactNode {
  const { call } = useClient();
  const { close } = useDialogs();
  const { announce } = useActions();
  const destinations = destinationsOf(memory.id, options);
  // If the harness that was asked for is refused, no other stands in for it.
  const [key, setKey] = useState(
    destinations.find(({ harnesses }) => !harness || harnesses.includes(harness))?.key,
  );
  const [isSaving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<unknown>(null);
  const chosen = destinations.find((each) => each.key === key);

  async function save(input: Input<'share'>): Promise<void> {
    setSaving(true);
    try {
      announce(await call('share', input));
      close();
    } catch (failure) {
      setRefusal(failure);
      setSaving(false);
    }
  }

  return (
    <FormDialog
      title={TITLE}
      submitLabel={chosen?.input.scope ? 'Move' : 'Share'}
      canSubmit={chosen !== undefined && !isSaving}
      onSubmit={() => chosen && void save(chosen.input)}
    >
      <p className="quote" dir="auto">
        <Excerpt text={headline(memory)} length={300} />
      </p>
      {destinations.length === 0 && <p className="muted">There is nowhere else to put it.</p>}
      <div role="radiogroup" aria-label="Where to" className="destinations">
        {destinations.map((each) => (
          <label key={each.key}>
            <input
              type="radio"
              name="destination"
              checked={each === chosen}
              onChange={() => {
                setKey(each.key);
                setRefusal(null);
              }}
            />
            {each.label}
            <small>{each.detail}</small>
          </label>
        ))}
      </div>
      {options.refused.length > 0 && (
        <ul className="refused" aria-label="Cannot be shared with">
          {options.refused.map(({ harness: name, cause }) => (
            <li key={name}>
              <strong>Not with {name}.</strong> <InlineText text={sentence(cause)} />
            </li>
          ))}
        </ul>
      )}
      {Boolean(refusal) && <Callout tone="bad" title={messageOf(refusal)} isAlert />}
      {chosen && !refusal && <SharePreview key={chosen.key} input={chosen.input} />}
    </FormDialog>
  );
}

function SharePreview({ input }: { input: Input<'share'> }): ReactNode {
  const { data: plan, error } = useOperation('previewShare', input);
  if (error) return <Callout tone="bad" title={messageOf(error)} isAlert />;
  if (!plan) return null;
  return (
    <>
      <FileChanges files={plan.files} />
      {input.harness && (
        <p className="muted">The copies stay one memory, so one correction changes them all.</p>
      )}
    </>
  );
}
