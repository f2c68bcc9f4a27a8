import { useMutation } from '@tanstack/react-query';
import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Check, Connectable } from '../../shared/agent-views.ts';
import { messageOf } from '../../shared/errors.ts';
import { plural } from '../../shared/text.ts';
import { useClient } from '../client/hooks.ts';
import { Button } from '../parts/button.tsx';
import { Callout } from '../parts/callout.tsx';
import { ReportDialog, useDialogs } from '../parts/dialog.tsx';
import { capitalised } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { ConnectionDialog } from './connection-dialog.tsx';

const RESULTS = {
  error: { rank: 0, label: 'Failed', tone: 'bad', Icon: CircleX },
  warning: { rank: 1, label: 'Warning', tone: 'warning', Icon: TriangleAlert },
  ok: { rank: 2, label: 'Passed', tone: 'good', Icon: CircleCheck },
};

export function CheckDialog({ harness, name }: { harness: Connectable; name: string }): ReactNode {
  const { call } = useClient();
  const dialogs = useDialogs();
  // Not a query: doctor starts processes, so it must not run again whenever the store changes.
  const {
    mutate: run,
    data,
    error,
  } = useMutation({ mutationFn: () => call('doctor', { harness }) });
  useEffect(() => run(), [run]);
  const problemCount = data?.filter(({ result }) => result !== 'ok').length ?? 0;
  const isReconnectAdvised = data?.some(({ fix }) => fix?.includes(`connect ${harness}`));

  const reconnect = (): void =>
    dialogs.open(<ConnectionDialog change="connect" harness={harness} name={name} />);
  const actions = (
    <>
      {isReconnectAdvised && <Button onClick={reconnect}>Connect again…</Button>}
      <Button disabled={!data && !error} onClick={() => run()}>
        Check again
      </Button>
    </>
  );
  return (
    <ReportDialog title={`Check ${name}`} actions={actions}>
      {error ? (
        <Callout tone="bad" title={messageOf(error)} isAlert />
      ) : (
        <p className="muted" role="status">
          {data ? verdictOn(problemCount) : 'Trying the connection…'}
        </p>
      )}
      {data && <Results checks={data} />}
    </ReportDialog>
  );
}

function verdictOn(problemCount: number): string {
  if (problemCount === 0) return 'Every check passed.';
  return `${plural(problemCount, 'check needs', 'checks need')} your attention.`;
}

function Results({ checks }: { checks: Check[] }): ReactNode {
  const worstFirst = checks.toSorted((a, b) => RESULTS[a.result].rank - RESULTS[b.result].rank);
  return (
    <ul className="checks" aria-label="Results">
      {worstFirst.map(({ name, result, message, fix }, index) => {
        const { label, tone, Icon } = RESULTS[result];
        return (
          <li key={index} className={`tone-${tone}`}>
            <Icon role="img" aria-label={label} />
            <strong>{capitalised(name)}</strong>
            <div>
              <p className={result === 'ok' ? 'muted' : undefined}>
                <InlineText text={message} />
              </p>
              {fix && (
                <p className="quote">
                  <InlineText text={fix} />
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
