import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InboxRow } from '../../shared/views.ts';
import { usePrefetch } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { FindingPane } from '../health/finding-pane.tsx';
import { RowList } from '../list/row-list.tsx';
import { useNestedSelection } from '../list/use-nested-selection.ts';
import { usePagedRows } from '../list/use-paged-rows.ts';
import { MemoryPane } from '../memory/memory-pane.tsx';
import { Button } from '../parts/button.tsx';
import { Pane } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { Split } from '../shell/split.tsx';
import { StatementPane } from '../statement/statement-pane.tsx';
import { BulkPane } from '../verdicts/bulk-pane.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { DismissButton } from '../verdicts/verdict-buttons.tsx';
import { GroupPane } from './group-pane.tsx';
import { InboxRowSummary, isGroup, REASONS } from './inbox-row.tsx';
import { UncheckedPane } from './unchecked-pane.tsx';

export function InboxScreen(): ReactNode {
  const { scopes, goTo } = useNavigation();
  const { act } = useActions();
  const { rows, firstPage } = usePagedRows('inbox', { scopes }, (page) => page.rows);
  const { selection, nesting } = useNestedSelection(rows, isGroup);
  const { current, marked, unmarkAll } = selection;

  const next = rows.at(selection.index + 1);
  const isFetchable = next?.reason !== 'unchecked' && next?.reason !== 'finding';
  usePrefetch(detailsOperation(next), isFetchable ? next?.id : undefined);

  function renderList(): ReactNode {
    if (!firstPage.data || firstPage.error) return <Unanswered request={firstPage} />;
    if (rows.count === 0) {
      const browse = <Button onClick={() => goTo({ screen: 'memories' })}>Browse memories</Button>;
      return (
        <Empty icon={<CircleCheck />} title="Nothing to review" action={browse}>
          When an agent writes a memory, a memory file changes or a compaction drops something you
          said, it shows up here.
        </Empty>
      );
    }
    return (
      <RowList
        label="Inbox"
        selection={selection}
        keepsCursor
        renderRow={(row) => <InboxRowSummary row={row} />}
        renderLead={({ reason }, previous) =>
          REASONS[reason].heading !== (previous && REASONS[previous.reason].heading) && (
            <h2 className="group-heading">{REASONS[reason].heading}</h2>
          )
        }
      />
    );
  }

  function renderDetails(): ReactNode {
    if (marked.length > 0) {
      return (
        <BulkPane
          rows={marked}
          onClear={unmarkAll}
          actions={<BulkButtons rows={marked} onGiven={unmarkAll} />}
        />
      );
    }
    if (!current) return null;
    if (isGroup(current)) return <GroupPane key={current.id} row={current} {...nesting} />;
    if (current.reason === 'lost') return <StatementPane id={current.id} />;
    if (current.reason === 'finding') return <FindingPane id={current.id} />;
    const dismiss = (): void => act('dismiss', { ids: [current.id] });
    if (current.reason === 'unchecked') return <UncheckedPane row={current} onDismiss={dismiss} />;
    return <MemoryPane id={current.id} onDismiss={dismiss} />;
  }

  const heading = (
    <>
      <h1>Inbox</h1>
      {rows.count > 0 && <span className="muted">{rows.count.toLocaleString('en')} to review</span>}
    </>
  );
  return (
    <Split
      isEmpty={firstPage.data?.total === 0}
      list={
        <Pane label="Inbox list" heading={heading}>
          {renderList()}
        </Pane>
      }
      details={renderDetails()}
    />
  );
}

function detailsOperation(row: InboxRow | undefined): 'inboxChanges' | 'statement' | 'show' {
  if (row && isGroup(row)) return 'inboxChanges';
  return row?.reason === 'lost' ? 'statement' : 'show';
}

function BulkButtons({ rows, onGiven }: { rows: InboxRow[]; onGiven: () => void }): ReactNode {
  const { act } = useActions();
  // Approving or revoking says nothing about a held write, so those rows wait for their own decision.
  const news = rows.filter((row) => row.reason !== 'held' && row.memories.length > 0);
  function give(name: 'approve' | 'revoke' | 'dismiss', chosen: InboxRow[]): void {
    const seen = Object.fromEntries(chosen.flatMap((row) => Object.entries(row.seen)));
    act(name, { ids: chosen.map((row) => row.id), seen });
    onGiven();
  }
  return (
    <>
      <DismissButton onRun={() => give('dismiss', rows)} />
      <CommandButton
        command="revoke"
        disabled={news.length === 0}
        onRun={() => give('revoke', news)}
      />
      <CommandButton
        command="approve"
        look="primary"
        disabled={news.length === 0}
        onRun={() => give('approve', news)}
      />
    </>
  );
}
