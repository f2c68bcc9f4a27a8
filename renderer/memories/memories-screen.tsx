import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePrefetch } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { RowList } from '../list/row-list.tsx';
import { useSelection } from '../list/use-selection.ts';
import { MemoryPane } from '../memory/memory-pane.tsx';
import { MemoryRow } from '../memory/memory-row.tsx';
import { Button } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { NothingYet } from '../shell/nothing-yet.tsx';
import { Split } from '../shell/split.tsx';
import { endOfMinute } from '../text/minutes.ts';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import { BulkPane } from '../verdicts/bulk-pane.tsx';
import { VerdictButtons } from '../verdicts/verdict-buttons.tsx';
import { FilterBar, NO_FILTERS, type Filters } from './filters.tsx';
import { useMemoryRows } from './use-memory-rows.ts';

export function MemoriesScreen(): ReactNode {
  const { scopes, trail, open, clearTrail } = useNavigation();
  const dialogs = useDialogs();
  const [filters, setFilters] = useState(NO_FILTERS);
  // The bar starts afresh with each, which also closes its date field.
  const [clearings, setClearings] = useState(0);
  const search = filters.search.trim() || undefined;
  const asOf = endOfMinute(filters.moment);
  const narrowing = {
    search,
    asOf,
    type: filters.type || undefined,
    status: filters.status || undefined,
  };

  const { rows, firstPage, hasMore } = useMemoryRows({
    scopes,
    ...narrowing,
    isTyping: !filters.search.endsWith(' '),
  });
  const selection = useSelection(rows, { onMove: clearTrail });
  const { current, marked, unmarkAll } = selection;
  usePrefetch('show', selection.index > 0 ? rows.at(selection.index + 1)?.id : undefined);

  const isNarrowed = firstPage.isPlaceholderData || Object.values(narrowing).some(Boolean);
  const isBare = firstPage.data?.total === 0 && !isNarrowed;

  function changeFilters(change: Partial<Filters>): void {
    setFilters({ ...filters, ...change });
    clearTrail();
  }

  function clearFilters(): void {
    changeFilters(NO_FILTERS);
    setClearings(clearings + 1);
  }

  function renderList(): ReactNode {
    if (!firstPage.data || firstPage.error) return <Unanswered request={firstPage} />;
    if (rows.count > 0) {
      return (
        <RowList
          label="Memories"
          selection={selection}
          renderRow={(memory) => <MemoryRow memory={memory} />}
        />
      );
    }
    if (isBare) return <NothingYet title="No memories in use" />;
    const clear = <Button onClick={clearFilters}>Clear search and filters</Button>;
    return (
      <Empty icon={<SearchX />} title="Nothing matches" action={clear}>
        {!filters.status && 'Revoked and removed memories show only when you choose that status.'}
      </Empty>
    );
  }

  function renderDetails(): ReactNode {
    if (marked.length === 0) return current && <MemoryPane id={current.id} asOf={asOf} />;
    const exporting = <ExportDialog ids={marked.map(({ id }) => id)} minute={filters.moment} />;
    const actions = (
      <>
        <CommandButton command="export" look="quiet" onRun={() => dialogs.open(exporting)} />
        <VerdictButtons memories={marked} onGiven={unmarkAll} />
      </>
    );
    return <BulkPane rows={marked} onClear={unmarkAll} actions={actions} />;
  }

  const isOrderedByTime =
    search !== undefined && !firstPage.isPlaceholderData && firstPage.data?.order === 'newest';
  const heading = (
    <>
      <h1>Memories</h1>
      <span className="muted">
        {firstPage.data && rows.count.toLocaleString('en')}
        {hasMore && '+'}
        {isOrderedByTime && <span className="dispensable"> · newest first</span>}
      </span>
    </>
  );
  const timeline = search && trail.at(-1)?.kind !== 'activity' && (
    <CommandButton command="activity" look="quiet" onRun={() => open({ kind: 'activity', search })}>
      Timeline
    </CommandButton>
  );

  return (
    <Split
      isEmpty={isBare}
      list={
        <Pane
          label="Memory list"
          heading={heading}
          actions={timeline}
          isBusy={firstPage.isPlaceholderData}
        >
          <FilterBar key={clearings} filters={filters} onChange={changeFilters} />
          {renderList()}
        </Pane>
      }
      details={renderDetails()}
    />
  );
}
