import { Fragment, type ReactNode } from 'react';
import { listOf } from '../../shared/text.ts';
import type { FileDetail } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Suspended } from '../commands/registry.ts';
import { RowList } from '../list/row-list.tsx';
import type { Nesting } from '../list/use-nested-selection.ts';
import type { StartingPlace } from '../loading/folders.ts';
import { useCuts, type Cut } from '../loading/use-cuts.ts';
import { EntryKeysHint, useEntries } from '../memory/use-entries.tsx';
import { Badge, STATUS_TONES, StatusBadge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Callout } from '../parts/callout.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, sentence } from '../text/format.ts';
import { revealed } from '../text/markup.ts';
import { fileLabel } from '../verdicts/describe-outcome.ts';
import { ApproveFiles } from './approve-files.tsx';

interface Props extends Nesting {
  id: string;
  /** The memory to put the cursor on. */
  startAt?: string;
  /** Or the line, whose entry it is put on. */
  line?: number;
  /** Caps are marked for a harness that starts here, or else in the file's own folder. */
  place?: StartingPlace;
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

function LoadedFile(props: Omit<Props, 'id'> & { file: FileDetail }): ReactNode {
  const { file, startAt, line: startLine, place, ...nesting } = props;
  const { open } = useNavigation();
  const { lines, entries } = file;
  const entryAt = (line: number): number => entries.findIndex(({ endLine }) => endLine >= line);
  const { selection, onOpen, verdicts } = useEntries(file.id, entries, {
    ...nesting,
    startAt: startLine ? entries.at(entryAt(startLine))?.memory.id : startAt,
  });
  const cuts = useCuts(file, place);
  const source = { lines, cuts };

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
    <Lines {...source} from={(entries.at(-1)?.endLine ?? 0) + 1} to={lines.length} />
  );

  return (
    <Pane
      label="File"
      heading={<h2>{fileLabel(file)}</h2>}
      actions={nesting.isInside ? verdicts : fileActions}
    >
      <FileFacts file={file}>
        {cuts.map(({ harnessName, line }) => (
          <p key={harnessName}>
            <Button
              look="link"
              onClick={() => selection.moveTo(entryAt(line) < 0 ? entries.length : entryAt(line))}
            >
              {harnessName} stops reading at line {line}
            </Button>
          </p>
        ))}
      </FileFacts>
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
              return from < line && <Lines {...source} from={from} to={line - 1} />;
            }}
            renderRow={({ line, endLine, isDiverged, memory }) => (
              <div className={`entry tone-${isDiverged ? 'warning' : STATUS_TONES[memory.status]}`}>
                <div>
                  <Lines {...source} from={line} to={endLine} />
                </div>
                {isDiverged && <Badge tone="warning">Diverged</Badge>}
                {!isDiverged && memory.status !== 'unreviewed' && (
                  <StatusBadge status={memory.status} />
                )}
              </div>
            )}
          />
          <EntryKeysHint isInside={nesting.isInside} />
        </>
      )}
    </Pane>
  );
}

function FileFacts({ file, children }: { file: FileDetail; children: ReactNode }): ReactNode {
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
      {children}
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

interface LinesProps {
  lines: string[];
  cuts: Cut[];
  from: number;
  to: number;
}

/** Lines count from 1, and both ends are included. */
function Lines({ lines, cuts, from, to }: LinesProps): ReactNode {
  return lines.slice(from - 1, to).map((text, offset) => (
    <Fragment key={offset}>
      {cuts
        .filter(({ line }) => line === from + offset)
        .map(({ harnessName, cause }) => (
          <p key={harnessName} className="cut-mark">
            <strong>{harnessName} stops reading here.</strong> {sentence(cause)}
          </p>
        ))}
      <div className={/^#{1,6} /.test(text) ? 'source-line heading' : 'source-line'}>
        <span className="line-number">{from + offset}</span>
        <span>{revealed(text)}</span>
      </div>
    </Fragment>
  ));
}
