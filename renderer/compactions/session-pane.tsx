import { useState, type ReactNode } from 'react';
import {
  FATES,
  ITEM_KINDS,
  type ItemKind,
  type SessionDetail,
  type SessionRow,
} from '../../shared/session-views.ts';
import { plural, withCommas } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Button } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane } from '../parts/pane.tsx';
import { Picker } from '../parts/picker.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { FateBadge } from '../statement/fate-badge.tsx';
import { dotted, shortTime } from '../text/format.ts';
import { Caveats, TrimNotes } from './caveats.tsx';
import { ContextChart } from './context-chart.tsx';
import { HandoffButton } from './handoff-button.tsx';
import { ReceiptTable } from './receipt-table.tsx';
import { SessionHeading } from './session-heading.tsx';
import { SessionMenu } from './session-menu.tsx';
import { columnNumbers } from './stretches.ts';

const TAB_TITLES: Record<ItemKind, string> = {
  user: 'Said by you',
  agent: 'Agent’s notes',
  tool: 'Commands and files',
};

/** With more columns than this, a narrow window shows signs in place of words. */
const MOST_COLUMNS_WITHOUT_LEGEND = 3;

/** One session: how its context filled and emptied, and what became of each statement. */
export function SessionPane({ id }: { id: string }): ReactNode {
  const request = useOperation('session', { id });
  if (!request.data || request.error) return <Unanswered request={request} />;
  return <LoadedSession session={request.data} />;
}

function LoadedSession({ session }: { session: SessionDetail }): ReactNode {
  const { open } = useNavigation();
  const dialogs = useDialogs();
  const { id, parent, subagents, counts, compactions } = session;
  // The person says nothing to a subagent.
  const [kind, setKind] = useState<ItemKind>(parent ? 'agent' : 'user');
  const tabs = ITEM_KINDS.map((value) => ({
    value,
    title: dotted(TAB_TITLES[value], withCommas(counts[value])),
  }));

  const actions = (
    <>
      {parent && (
        <Button
          look="quiet"
          title={parent.title}
          onClick={() => open({ kind: 'session', id: parent.id })}
        >
          Parent session
        </Button>
      )}
      {subagents.length > 0 && (
        <CommandButton
          command="subagents"
          look="quiet"
          onRun={() => dialogs.open(<SubagentPicker subagents={subagents} />)}
        >
          {plural(subagents.length, 'subagent')}…
        </CommandButton>
      )}
      <HandoffButton session={id} />
      <Button onClick={() => open({ kind: 'conversation', session: id })}>
        Whole conversation
      </Button>
      <SessionMenu session={id} />
    </>
  );
  return (
    <Pane label="Session" heading={<SessionHeading session={session} />} actions={actions}>
      <ContextChart session={session} />
      <TrimNotes session={session} />
      <Caveats session={session} />
      <div className="receipt-tabs">
        <Tabs label="Kind of statement" tabs={tabs} chosen={kind} onChoose={setKind} />
        {columnNumbers(compactions).length > MOST_COLUMNS_WITHOUT_LEGEND && (
          <p className="legend" aria-hidden>
            {FATES.map((fate) => (
              <FateBadge key={fate} fate={fate} />
            ))}
          </p>
        )}
      </div>
      <ReceiptTable key={kind} session={session} kind={kind} />
    </Pane>
  );
}

function SubagentPicker({ subagents }: { subagents: SessionRow[] }): ReactNode {
  const { open } = useNavigation();
  const [search, setSearch] = useState('');
  const choices = subagents
    .filter(({ title }) => title.toLowerCase().includes(search.trim().toLowerCase()))
    .map(({ id, title, compactionCount, startedAt }) => ({
      id,
      label: title,
      detail: dotted(
        compactionCount > 0 && plural(compactionCount, 'compaction'),
        shortTime(startedAt),
      ),
      run: () =>
        open(compactionCount > 0 ? { kind: 'session', id } : { kind: 'conversation', session: id }),
    }));
  return (
    <Picker
      label="Subagents"
      placeholder="Find a subagent"
      search={search}
      onSearch={setSearch}
      groups={{ Subagents: choices }}
    />
  );
}
