import { FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PastImport } from '../../shared/snapshot-views.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Empty } from '../parts/placeholder.tsx';
import { distinctName, useOverview } from '../shell/navigation.tsx';
import { dotted, fileName, shortTime } from '../text/format.ts';
import { ImportDialog } from './import-dialog.tsx';

export function ImportsPane({ imports }: { imports: PastImport[] }): ReactNode {
  const dialogs = useDialogs();
  const start = <Button onClick={() => dialogs.open(<ImportDialog />)}>Import…</Button>;
  return (
    <Pane label="Imports" heading={<h2>Imports</h2>}>
      {imports.length === 0 ? (
        <Empty icon={<FolderInput />} title="Nothing imported yet" action={start}>
          Bring in an archive from another machine, or what Neotoma, server-memory, Letta or ChatGPT
          remember. You see a preview first.
        </Empty>
      ) : (
        <PaneBody>
          <ul className="lines records">
            {imports.map((past) => (
              <ImportLine key={`${past.time} ${past.path}`} past={past} />
            ))}
          </ul>
        </PaneBody>
      )}
    </Pane>
  );
}

function ImportLine({ past }: { past: PastImport }): ReactNode {
  const dialogs = useDialogs();
  const { projects } = useOverview();
  const { path, source, time, trust, scope, isFinished } = past;
  const target = projects.find(({ id }) => id === scope);
  return (
    <li>
      <div title={path ?? undefined}>
        {path ? fileName(path) : 'Pasted lines'}
        <small>
          {dotted(
            path && source,
            target && `into ${distinctName(target, projects)}`,
            trust && 'your own',
            shortTime(time),
          )}
        </small>
      </div>
      {!isFinished && (
        <>
          <Badge tone="warning">Unfinished</Badge>
          <Button onClick={() => dialogs.open(<ImportDialog unfinished={past} />)}>Finish…</Button>
        </>
      )}
    </li>
  );
}
