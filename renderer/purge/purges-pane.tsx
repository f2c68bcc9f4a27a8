import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { purgeTitle } from '../../shared/purges.ts';
import type { PastPurge } from '../../shared/snapshot-views.ts';
import { useClient } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Button } from '../parts/button.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Empty } from '../parts/placeholder.tsx';
import { useToasts } from '../parts/toast.tsx';
import { dotted, fullTime } from '../text/format.ts';
import { usePurgeProject } from './purge-buttons.tsx';

export function PurgesPane({ purges }: { purges: PastPurge[] }): ReactNode {
  const purgeProject = <CommandButton command="purgeProject" onRun={usePurgeProject()} />;
  return (
    <Pane label="Purges" heading={<h2>Purges</h2>} actions={purgeProject}>
      {purges.length === 0 ? (
        <Empty icon={<Eraser />} title="Nothing purged">
          A purge erases a secret or something private for good. Start from the memory or the
          session that holds it.
        </Empty>
      ) : (
        <PaneBody>
          <p className="muted">
            Only the fact of a purge is on record. It keeps a scan or an import from bringing the
            same thing back, until you allow it again.
          </p>
          <ul className="lines records">
            {purges.map((purge) => (
              <PurgeLine key={purge.id} purge={purge} />
            ))}
          </ul>
        </PaneBody>
      )}
    </Pane>
  );
}

function PurgeLine({ purge }: { purge: PastPurge }): ReactNode {
  const { id, time, isInForce, isFinished } = purge;
  const { call, refresh } = useClient();
  const toasts = useToasts();

  function lift(): void {
    call('liftPurge', { id }).then(
      () => {
        const details = [
          'What was erased stays erased. A file that still holds it can be read again.',
        ];
        toasts.show({ title: 'Allowed again', details });
        refresh();
      },
      (error: unknown) => toasts.showError('Nothing was changed', error),
    );
  }

  return (
    <li>
      <div>
        {purgeTitle(purge)}
        <small>
          {dotted(
            fullTime(time),
            isInForce ? 'kept out' : 'allowed again',
            !isFinished && 'unfinished until the next scan',
          )}
        </small>
      </div>
      {isInForce && <Button onClick={lift}>Allow again</Button>}
    </li>
  );
}
