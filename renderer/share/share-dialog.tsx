import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Input } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import type { ShareOptions } from '../../shared/health-views.ts';
import type { Memory } from '../../shared/views.ts';
import { operationQuery, useClient, useOperation } from '../client/hooks.ts';
import { headline } from '../memory/memory-row.tsx';
import { Callout } from '../parts/callout.tsx';
import { Dialog, FormDialog, useDialogs } from '../parts/dialog.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { Excerpt } from '../text/memory-text.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { destinationsOf } from './destinations.ts';
import { Refusals } from './refusals.tsx';
import { SharePreview } from './share-preview.tsx';

const TITLE = 'Share with';

interface Props {
  memory: Memory;
  /** The harness to start on. */
  harness?: string;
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

function ShareForm({ memory, harness, options }: Props & { options: ShareOptions }): ReactNode {
  const client = useClient();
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
  const preview = useQuery({
    ...operationQuery(client, 'previewShare', chosen?.input ?? { id: memory.id }),
    enabled: chosen !== undefined && !isSaving,
  });
  const failure = refusal ?? preview.error;
  // A private memory waits for its preview, which holds the warning.
  const isCleared = options.privateFile === null ? !preview.isError : preview.isSuccess;

  async function save(input: Input<'share'>): Promise<void> {
    setSaving(true);
    try {
      announce(await client.call('share', input));
      close();
    } catch (error) {
      setRefusal(error);
      setSaving(false);
    }
  }

  return (
    <FormDialog
      title={TITLE}
      submitLabel={chosen?.input.scope ? 'Move' : 'Share'}
      canSubmit={chosen !== undefined && isCleared && !isSaving}
      onSubmit={() => chosen && void save(chosen.input)}
    >
      <p className="quote" dir="auto">
        <Excerpt text={headline(memory)} length={300} />
      </p>
      {destinations.length + options.refused.length === 0 && (
        <p className="muted">There is nowhere else to put it.</p>
      )}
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
      <Refusals options={options} asked={harness} />
      {Boolean(failure) && <Callout tone="bad" title={messageOf(failure)} isAlert />}
      {chosen && preview.data && !failure && (
        <SharePreview plan={preview.data} destination={chosen} privateFile={options.privateFile} />
      )}
    </FormDialog>
  );
}
