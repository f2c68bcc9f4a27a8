import { useState, type CSSProperties, type ReactNode } from 'react';
import type { ItemKind, SessionDetail } from '../../shared/session-views.ts';
import { usePrefetch } from '../client/hooks.ts';
import { RowList } from '../list/row-list.tsx';
import { usePagedRows } from '../list/use-paged-rows.ts';
import { useSelection } from '../list/use-selection.ts';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { awaitsDecision } from '../statement/standing.ts';
import { MarkedPanel, StatementPanel } from './receipt-panels.tsx';
import { ReceiptRow } from './receipt-row.tsx';
import { columnNumbers } from './stretches.ts';

const HEADINGS: Record<ItemKind, string> = {
  user: 'What you said',
  agent: 'What the agent concluded',
  tool: 'Command or file',
};

export function ReceiptTable({
  session,
  kind,
}: {
  session: SessionDetail;
  kind: ItemKind;
}): ReactNode {
  const { open } = useNavigation();
  const { rows, firstPage } = usePagedRows(
    'receipt',
    { session: session.id, kind },
    (page) => page.statements,
  );
  const selection = useSelection(rows);
  // The compaction that the person picked for one row. Any other row opens on its latest.
  const [cell, setCell] = useState<{ id: string; compaction: number }>();
  const { current, index, marked, unmarkAll } = selection;
  const next = rows.at(index + 1);
  usePrefetch('statement', next?.id);

  if (!firstPage.data || firstPage.error) return <Unanswered request={firstPage} />;
  if (!current) return <NoStatements session={session} />;

  const { columns: judged } = firstPage.data;
  const shown = new Set(columnNumbers(session.compactions));
  const columns = judged.filter((number) => shown.has(number));
  const compaction = cell?.id === current.id ? cell.compaction : undefined;
  /** A decided row sinks down the list, and would take the cursor with it. */
  function moveOn(): void {
    if (next && awaitsDecision(next)) selection.moveTo(index + 1);
  }

  return (
    <div className="receipt" style={{ '--columns': Math.max(1, columns.length) } as CSSProperties}>
      <div className="receipt-row receipt-head" aria-hidden>
        <span>{HEADINGS[kind]}</span>
        {columns.map((number) => (
          <span key={number} className="fate-cell">
            <span className="wide-only">After </span>
            {number}
          </span>
        ))}
        <span className="standing">Now</span>
      </div>
      <RowList
        label="Statements"
        selection={selection}
        onOpen={({ jump, text }) => open({ kind: 'conversation', ...jump, words: text })}
        renderRow={(statement) => (
          <ReceiptRow
            statement={statement}
            columns={columns.map((number) => ({
              number,
              fate: statement.fates[judged.indexOf(number)],
            }))}
            picked={statement.id === current.id ? compaction : undefined}
            onPick={(number) => setCell({ id: statement.id, compaction: number })}
          />
        )}
      />
      {marked.length > 0 ? (
        <MarkedPanel statements={marked} onClear={unmarkAll} />
      ) : (
        <StatementPanel
          id={current.id}
          columns={columns}
          compaction={compaction}
          onPick={(number) => setCell({ id: current.id, compaction: number })}
          onGiven={moveOn}
        />
      )}
    </div>
  );
}

function NoStatements({ session }: { session: SessionDetail }): ReactNode {
  if (session.problem) {
    return (
      <Empty title="Could not check this session">
        Its transcript was not read in full, so an empty list says nothing about what was kept.
      </Empty>
    );
  }
  return (
    <Empty title="No statements of this kind">
      {session.compactions.length === 0 && 'No compaction was found in this session.'}
    </Empty>
  );
}
