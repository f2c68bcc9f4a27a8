import { DatabaseBackup } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { fileName, fullTime } from '../text/format.ts';
import { backupDetail } from './describe-backup.ts';
import { useBackUp } from './use-back-up.ts';

const PURPOSE =
  'Memoscope copies its store daily and before each upgrade. If the store is ever damaged, this window offers to recover from a copy.';

export function BackupsPane(): ReactNode {
  const request = useOperation('backups', {});
  const { backUp, isRunning } = useBackUp();

  function renderBody(): ReactNode {
    if (!request.data || request.error) return <Unanswered request={request} />;
    const [newest] = request.data;
    if (!newest) {
      return (
        <Empty icon={<DatabaseBackup />} title="No backup yet">
          {PURPOSE}
        </Empty>
      );
    }
    return (
      <PaneBody>
        <p className="muted">{PURPOSE}</p>
        <ul className="lines">
          {request.data.map((backup) => (
            <li key={backup.id} title={backup.path}>
              {fullTime(backup.time)}
              <small>{backupDetail(backup)}</small>
            </li>
          ))}
        </ul>
        <small className="prose">
          They are in{' '}
          <span className="path">{newest.path.slice(0, -fileName(newest.path).length - 1)}</span>.
          Export an archive to keep a copy on another disk.
        </small>
      </PaneBody>
    );
  }

  const button = (
    <CommandButton command="backUp" disabled={isRunning} onRun={backUp}>
      {isRunning ? 'Backing up…' : 'Back up now'}
    </CommandButton>
  );
  return (
    <Pane label="Backups" heading={<h2>Backups</h2>} actions={button}>
      {renderBody()}
    </Pane>
  );
}
