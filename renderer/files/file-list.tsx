import type { ReactNode } from 'react';
import { plural, withCommas } from '../../shared/text.ts';
import type { MemoryFile } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import { RowList } from '../list/row-list.tsx';
import { rowsOf } from '../list/rows.ts';
import { useNestedSelection } from '../list/use-nested-selection.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { SettingsDialog } from '../settings/settings-dialog.tsx';
import { scopeName, useNavigation, useOverview } from '../shell/navigation.tsx';
import { NothingYet } from '../shell/nothing-yet.tsx';
import { Split } from '../shell/split.tsx';
import { dotted } from '../text/format.ts';
import { BulkPane } from '../verdicts/bulk-pane.tsx';
import { fileLabel } from '../verdicts/describe-outcome.ts';
import { ApproveFiles } from './approve-files.tsx';
import { FilePane } from './file-pane.tsx';

export function FileList({ tabs }: { tabs?: ReactNode }): ReactNode {
  const { scope, scopes } = useNavigation();
  const { projects } = useOverview();
  const dialogs = useDialogs();
  const request = useOperation('files', { scopes });
  const byScope = Map.groupBy(request.data ?? [], (file) => file.scope.id);
  const rows = rowsOf(
    scope ?? '',
    projects.flatMap(({ id }) => byScope.get(id) ?? []),
  );
  const { selection, nesting } = useNestedSelection(rows, (file) => file.entryCount > 0);
  const { current, marked, unmarkAll } = selection;

  function renderList(): ReactNode {
    if (!request.data || request.error) return <Unanswered request={request} />;
    if (rows.count === 0) return <NothingYet title="No memory files yet" />;
    return (
      <RowList
        label="Files"
        selection={selection}
        keepsCursor
        renderRow={(file) => <FileSummary file={file} />}
        renderLead={(file, previous) =>
          byScope.size > 1 &&
          file.scope.id !== previous?.scope.id && (
            <h2 className="group-heading">{scopeName(file.scope)}</h2>
          )
        }
      />
    );
  }

  function renderDetails(): ReactNode {
    if (marked.length === 0) return current && <FilePane id={current.id} {...nesting} />;
    return (
      <BulkPane
        rows={marked.map((file) => ({
          id: file.id,
          text: `${fileLabel(file)} · ${withCommas(file.unreviewedCount)} unreviewed`,
        }))}
        onClear={unmarkAll}
        actions={<ApproveFiles files={marked} onGiven={unmarkAll} />}
      />
    );
  }

  const heading = (
    <>
      <h1>Files</h1>
      {rows.count > 0 && <span className="muted">{rows.count.toLocaleString('en')}</span>}
    </>
  );
  const more = (
    <Button look="quiet" onClick={() => dialogs.open(<SettingsDialog opensOn="File patterns" />)}>
      Patterns…
    </Button>
  );
  return (
    <Split
      isEmpty={request.data?.length === 0}
      list={
        <Pane label="File list" heading={heading} actions={more}>
          {tabs}
          {renderList()}
        </Pane>
      }
      details={renderDetails()}
    />
  );
}

function FileSummary({ file }: { file: MemoryFile }): ReactNode {
  const { error, entryCount, unreviewedCount, divergedCount, warnings } = file;
  const isPartlyReviewed = unreviewedCount > 0 && unreviewedCount < entryCount;
  return (
    <>
      <p className="row-text">{fileLabel(file)}</p>
      <p className="row-facts">
        {error && <Badge tone="bad">Unreadable</Badge>}
        {divergedCount > 0 && <Badge tone="warning">{withCommas(divergedCount)} diverged</Badge>}
        {warnings.length > 0 && <Badge tone="warning">{plural(warnings.length, 'warning')}</Badge>}
        {!error && entryCount > 0 && unreviewedCount === 0 && <Badge tone="good">Reviewed</Badge>}
        <span>
          {error ??
            dotted(
              plural(entryCount, 'entry', 'entries'),
              isPartlyReviewed && `${withCommas(unreviewedCount)} unreviewed`,
              file.readers.join(', '),
            )}
        </span>
      </p>
    </>
  );
}
