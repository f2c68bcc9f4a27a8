import { useState, type ReactNode } from 'react';
import type { Snapshots } from '../../shared/snapshot-views.ts';
import { BackupsPane } from '../backups/backups-pane.tsx';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { RowList } from '../list/row-list.tsx';
import { rowsOf } from '../list/rows.ts';
import { useNestedSelection, type Nesting } from '../list/use-nested-selection.ts';
import { Badge } from '../parts/badge.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { PurgesPane } from '../purge/purges-pane.tsx';
import { Split } from '../shell/split.tsx';
import { fullTime, shortTime } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import { ImportDialog } from '../transfer/import-dialog.tsx';
import { ImportsPane } from '../transfer/imports-pane.tsx';
import { FIRST_SIDES, FreeComparison, NamedComparison, RecentComparison } from './comparisons.tsx';
import { SaveSnapshotDialog } from './save-dialog.tsx';

const RECENT = [
  { title: 'The last 7 days', days: 7 },
  { title: 'The last 24 hours', days: 1 },
];

interface Row {
  id: string;
  group: 'Compare' | 'Saved snapshots' | 'Your store';
  title: string;
  summary?: string;
  warning?: string;
  renderDetails: (nesting: Nesting) => ReactNode;
}

export function SnapshotsScreen(): ReactNode {
  const request = useOperation('snapshots', {});
  if (request.data && !request.error) return <LoadedSnapshots snapshots={request.data} />;
  return (
    <Pane label="Snapshot list" heading={<h1>Snapshots</h1>} isBusy={!request.error}>
      <Unanswered request={request} />
    </Pane>
  );
}

function useRows({ named, imports, purges }: Snapshots): Row[] {
  // Kept here, so that the choice outlasts a look at another row.
  const [sides, setSides] = useState(FIRST_SIDES);
  const [backup] = useOperation('backups', {}).data ?? [];
  const unfinished = imports.filter(({ isFinished }) => !isFinished).length;
  const latest = (entry?: { time: string }): string =>
    entry ? `Latest: ${shortTime(entry.time)}` : 'None yet';

  return [
    ...RECENT.map<Row>((recent) => ({
      id: `days:${recent.days}`,
      group: 'Compare',
      title: recent.title,
      renderDetails: (nesting) => <RecentComparison key={recent.days} {...recent} {...nesting} />,
    })),
    {
      id: 'free',
      group: 'Compare',
      title: 'Any two moments or files',
      renderDetails: (nesting) => <FreeComparison sides={sides} onChange={setSides} {...nesting} />,
    },
    ...named.map<Row>((snapshot) => ({
      id: `named:${snapshot.name}`,
      group: 'Saved snapshots',
      title: snapshot.name,
      summary: fullTime(snapshot.time),
      renderDetails: (nesting) => (
        <NamedComparison key={snapshot.name} snapshot={snapshot} {...nesting} />
      ),
    })),
    {
      id: 'imports',
      group: 'Your store',
      title: 'Imports',
      summary: latest(imports[0]),
      warning: unfinished > 0 ? `${unfinished} unfinished` : undefined,
      renderDetails: () => <ImportsPane imports={imports} />,
    },
    {
      id: 'backups',
      group: 'Your store',
      title: 'Backups',
      summary: latest(backup),
      renderDetails: () => <BackupsPane />,
    },
    {
      id: 'purges',
      group: 'Your store',
      title: 'Purges',
      summary: latest(purges[0]),
      renderDetails: () => <PurgesPane purges={purges} />,
    },
  ];
}

function LoadedSnapshots({ snapshots }: { snapshots: Snapshots }): ReactNode {
  const dialogs = useDialogs();
  const rows = rowsOf('snapshots', useRows(snapshots));
  const { selection, nesting } = useNestedSelection(
    rows,
    (row) => row.group !== 'Your store',
    false,
  );

  const save = (
    <CommandButton command="saveSnapshot" onRun={() => dialogs.open(<SaveSnapshotDialog />)}>
      Save…
    </CommandButton>
  );
  const list = (
    <Pane label="Snapshot list" heading={<h1>Snapshots</h1>} actions={save}>
      <RowList
        label="Snapshots"
        selection={selection}
        keepsCursor
        renderRow={(row) => <Summary row={row} />}
        renderLead={({ group }, previous) =>
          group !== previous?.group && <h2 className="group-heading">{group}</h2>
        }
      />
      <footer className="actions transfer-buttons">
        <CommandButton command="export" onRun={() => dialogs.open(<ExportDialog />)} />
        <CommandButton command="import" onRun={() => dialogs.open(<ImportDialog />)} />
      </footer>
    </Pane>
  );
  return <Split list={list} details={selection.current?.renderDetails(nesting)} />;
}

function Summary({ row: { title, summary, warning } }: { row: Row }): ReactNode {
  return (
    <>
      <p className="row-text one-line" dir="auto">
        <InlineText text={title} />
      </p>
      {summary && (
        <p className="row-facts">
          {warning && <Badge tone="warning">{warning}</Badge>}
          <span>{summary}</span>
        </p>
      )}
    </>
  );
}
