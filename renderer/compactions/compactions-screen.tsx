import { useState, type ReactNode } from 'react';
import { Button } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane } from '../parts/pane.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { Split } from '../shell/split.tsx';
import { ConversationsDialog } from '../transcripts/conversations-dialog.tsx';
import { ReadingProblems } from '../transcripts/reading-problems.tsx';
import { HistoryResults } from './history-results.tsx';
import { SessionList } from './session-list.tsx';

export const HISTORY_FIELD_ID = 'history-search';

const TABS = [
  { value: true, title: 'Compacted or live' },
  { value: false, title: 'All sessions' },
];

export function CompactionsScreen(): ReactNode {
  const dialogs = useDialogs();
  const [search, setSearch] = useState('');
  const [isCompacted, setCompacted] = useState(true);
  const isSearching = search.trim() !== '';

  const choose = (
    <Button look="quiet" onClick={() => dialogs.open(<ConversationsDialog />)}>
      Conversations…
    </Button>
  );
  const list = (
    <Pane label="Session list" heading={<h1>Compactions</h1>} actions={choose}>
      <search className="session-filters">
        <SearchField
          id={HISTORY_FIELD_ID}
          command="searchHistory"
          placeholder="Search all that was said"
          value={search}
          onChange={setSearch}
        />
        {!isSearching && (
          <Tabs label="Sessions to list" tabs={TABS} chosen={isCompacted} onChoose={setCompacted} />
        )}
      </search>
      {isSearching ? (
        <HistoryResults search={search} />
      ) : (
        <SessionList isCompacted={isCompacted} onShowAll={() => setCompacted(false)} />
      )}
      <ReadingProblems />
    </Pane>
  );
  return <Split isSingle list={list} />;
}
