import type { ReactNode } from 'react';
import { listOf } from '../../shared/text.ts';
import type { FileDetail } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Suspended } from '../commands/registry.ts';
import { RowList } from '../list/row-list.tsx';
import type { Nesting } from '../list/use-nested-selection.ts';
import { EntryKeysHint, useEntries } from '../memory/use-entries.tsx';
import { Badge, STATUS_TONES, StatusBadge } from '../parts/badge.tsx';
import { Callout } from '../parts/callout.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, sentence } from '../text/format.ts';
import { revealed } from '../text/markup.ts';
import { fileLabel } from '../verdicts/describe-outcome.ts';
import { EntryVerdicts } from '../verdicts/verdict-buttons.tsx';
import { ApproveFiles } from './approve-files.tsx';

interface Props extends Nesting {
  id: string;
  /** The memory to put the cursor on. */
  startAt?: string;
}

export function FilePane({ id, ...rest }: Props): ReactNode {
  const request = useOperation('file', { id });
  if (!request.data || request.error) return <Unanswered request={request} />;
  return (
    <Suspended value={request.isPlaceholderData}>
      <LoadedFile key={request.data.id} file={request.data} {...rest} />
    </Suspended>
  );
}

function LoadedFile({ file, ...nesting }: Omit<Props, 'id'> & { file: FileDetail }): ReactNode {
  const { open } = useNavigation();
  const { selection, onOpen, verdicts } = useEntries(file.id, file.entries, nesting);
  const { lines, entries } = file;

  const fileActions = entries.length > 0 && (
    <>
      <CommandButton
        command="activity"
        look="quiet"
        onRun={() => open({ kind: 'activity', search: file.path })}
      >
        Timeline
      </CommandButton>
      <ApproveFiles files={[file]} />
    </>
  );
  const afterEntries = (
    <Lines lines={lines} from={(entries.at(-1)?.endLine ?? 0) + 1} to={lines.length} />
  );

  return (
    <Pane
      label="File"
      heading={<h2>{fileLabel(file)}</h2>}
      actions={nesting.isInside ? verdicts : fileActions}
    >
      <FileFacts file={file} />
      {entries.length === 0 ? (
        <PaneBody>
          <div>{afterEntries}</div>
        </PaneBody>
      ) : (
        <>
          <RowList
            label="Entries"
            className="source"
            selection={selection}
            onOpen={onOpen}
            footer={afterEntries}
            renderLead={({ line }, previous) => {
              const from = (previous?.endLine ?? 0) + 1;
              return from < line && <Lines lines={lines} from={from} to={line - 1} />;
            }}
            renderRow={({ line, endLine, isDiverged, memory }) => (
              <div className={`entry tone-${isDiverged ? 'warning' : STATUS_TONES[memory.status]}`}>
                <div>
                  <Lines lines={lines} from={line} to={endLine} />
                </div>
                {isDiverged && <Badge tone="warning">Diverged</Badge>}
                {!isDiverged && memory.status !== 'unreviewed' && (
                  <StatusBadge status={memory.status} />
                )}
                <EntryVerdicts memory={memory} />
              </div>
            )}
          />
          <EntryKeysHint isInside={nesting.isInside} />
        </>
      )}
    </Pane>
  );
}

function FileFacts({ file }: { file: FileDetail }): ReactNode {
  const { absolutePath, readers, links, error, warnings, readOnlyCause } = file;
  return (
    <div className="pane-intro">
      <p className="path muted">{absolutePath}</p>
      <p className="muted">
        {dotted(
          readers.length > 0
            ? `Read by ${listOf(readers)}`
            : 'No harness is known to load it by itself',
          links.length > 0 && `Also linked as ${listOf(links)}`,
          !error && readOnlyCause && `Never written to: ${readOnlyCause}`,
        )}
      </p>
      {error && (
        <Callout tone="bad" title="Memoscope cannot read this file, and will not write to it.">
          <p>{sentence(error)}</p>
        </Callout>
      )}
      {warnings.map((warning) => (
        <Callout key={warning} tone="warning" title={sentence(warning)} />
      ))}
    </div>
  );
}

/** Lines count from 1, and both ends are included. */
function Lines({ lines, from, to }: { lines: string[]; from: number; to: number }): ReactNode {
  return lines.slice(from - 1, to).map((text, offset) => (
    <div key={offset} className={/^#{1,6} /.test(text) ? 'source-line heading' : 'source-line'}>
      <span className="line-number">{from + offset}</span>
      <span>{revealed(text)}</span>
    </div>
  ));
}
