import type { ReactNode } from 'react';
import { actorLabel } from '../../shared/model.ts';
import type { InboxChange, InboxRow } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { RowList } from '../list/row-list.tsx';
import type { Nesting } from '../list/use-nested-selection.ts';
import { EntryKeysHint, useEntries } from '../memory/use-entries.tsx';
import { Badge } from '../parts/badge.tsx';
import { Pane } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { capitalised, dotted, fullTime } from '../text/format.ts';
import { revealed } from '../text/markup.ts';
import { Changes } from '../text/word-diff.tsx';
import { seenOf, useActions } from '../verdicts/use-actions.tsx';
import { DismissButton, EntryVerdicts, VerdictButtons } from '../verdicts/verdict-buttons.tsx';

/** The edits to one file, or all that one pull brought. */
export function GroupPane({ row, ...nesting }: Nesting & { row: InboxRow }): ReactNode {
  const { act } = useActions();
  const request = useOperation('inboxChanges', { id: row.id });
  const changes = request.data ?? [];
  const { selection, onOpen, verdicts } = useEntries(row.id, changes, nesting);
  if (!request.data) return <Unanswered request={request} />;

  const memories = changes.map((change) => change.memory);
  const ids = [row.id];
  const isPull = row.reason === 'pull';
  const rowVerdicts = (
    <>
      <DismissButton onRun={() => act('dismiss', { ids })} />
      {memories.length === 1 && <VerdictButtons memories={memories} without="approve" />}
      <CommandButton
        command="approve"
        look="primary"
        onRun={() => act('approve', { ids, seen: seenOf(memories) })}
      >
        {isPull ? 'Approve all' : 'That was me'}
      </CommandButton>
    </>
  );

  return (
    <Pane
      label="Changes"
      heading={<Badge tone="accent">{isPull ? 'Pull' : 'File edit'}</Badge>}
      actions={nesting.isInside ? verdicts : rowVerdicts}
    >
      <div className="pane-intro">
        <h2>{row.label}</h2>
        <p className="muted">{dotted(actorLabel(row.actor), row.scope.name, fullTime(row.time))}</p>
      </div>
      <RowList
        label="Changed entries"
        className="entries"
        selection={selection}
        onOpen={onOpen}
        renderRow={(change) => <ChangeSummary change={change} />}
      />
      <EntryKeysHint isInside={nesting.isInside} />
    </Pane>
  );
}

function ChangeSummary({
  change: { memory, kind, changes, path, actor },
}: {
  change: InboxChange;
}): ReactNode {
  const { name, context, text } = memory;
  const whole = {
    field: 'text',
    before: kind === 'added' ? null : text,
    after: kind === 'removed' ? null : text,
  };
  return (
    <>
      <div className="row-facts">
        <span>{revealed(dotted(capitalised(kind), path, name ?? context.at(-1), actor.name))}</span>
        <EntryVerdicts memory={memory} />
      </div>
      <Changes changes={changes.length > 0 ? changes : [whole]} />
    </>
  );
}
