/** What stands under a receipt's table: the cursor's statement, or the selection. */
import type { ReactNode } from 'react';
import type { Statement } from '../../shared/session-views.ts';
import { withCommas } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';
import { Suspended, useCommand } from '../commands/registry.ts';
import { Button } from '../parts/button.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { Comparison, findingOf } from '../statement/comparison.tsx';
import { awaitsDecision, standingLabel, standingMeaning } from '../statement/standing.ts';
import { StatementButtons } from '../statement/statement-buttons.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { DismissButton } from '../verdicts/verdict-buttons.tsx';

interface StatementProps {
  id: string;
  /** The compactions that the table shows. */
  columns: number[];
  compaction: number | undefined;
  onPick: (compaction: number) => void;
  onGiven: () => void;
}

export function StatementPanel({
  id,
  columns,
  compaction,
  onPick,
  onGiven,
}: StatementProps): ReactNode {
  const request = useOperation('statement', { id });
  const statement = request.error ? undefined : request.data;
  const finding = statement && findingOf(statement, compaction);

  function step(by: number): void {
    const wanted = finding && columns[columns.indexOf(finding.compaction) + by];
    const target = statement?.findings.find((each) => each.compaction === wanted);
    if (target) onPick(target.compaction);
  }
  useCommand('earlier', () => step(-1));
  useCommand('later', () => step(1));

  return (
    <section
      className="receipt-panel"
      aria-label="Statement"
      aria-busy={request.isPlaceholderData || request.isPending}
    >
      {statement ? (
        <Suspended value={request.isPlaceholderData}>
          <header>
            <p>
              <strong>{standingLabel(statement)}.</strong>{' '}
              <span className="muted">{standingMeaning(statement)}</span>
            </p>
            <div className="actions">
              <StatementButtons statement={statement} onGiven={onGiven} />
            </div>
          </header>
          <Comparison key={statement.id} statement={statement} finding={finding} />
        </Suspended>
      ) : (
        <Unanswered request={request} />
      )}
    </section>
  );
}

export function MarkedPanel({
  statements,
  onClear,
}: {
  statements: Statement[];
  onClear: () => void;
}): ReactNode {
  const { act } = useActions();
  const ids = statements.filter(awaitsDecision).map(({ id }) => id);
  function dismiss(): void {
    act('dismiss', { ids });
    onClear();
  }
  return (
    <section className="receipt-panel" aria-label="Selection">
      <header>
        <p>
          <strong>{withCommas(statements.length)} selected</strong>{' '}
          <span className="muted">{withCommas(ids.length)} pending or at risk</span>
        </p>
        <div className="actions">
          <Button look="quiet" chord="escape" onClick={onClear}>
            Clear
          </Button>
          {ids.length > 0 && <DismissButton onRun={dismiss} />}
        </div>
      </header>
    </section>
  );
}
