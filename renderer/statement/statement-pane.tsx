import { useState, type ReactNode } from 'react';
import type { Finding, StatementDetail } from '../../shared/session-views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Suspended } from '../commands/registry.ts';
import { rangeOf, runsOf } from '../list/runs.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Pane, PaneBody, Section } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { useNavigation, useScopeLabel } from '../shell/navigation.tsx';
import { dotted } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { Comparison, findingOf } from './comparison.tsx';
import { FateBadge } from './fate-badge.tsx';
import { standingLabel, standingMeaning } from './standing.ts';
import { StatementButtons } from './statement-buttons.tsx';

/** One statement, away from its receipt. */
export function StatementPane({ id }: { id: string }): ReactNode {
  const request = useOperation('statement', { id });
  if (!request.data || request.error) return <Unanswered request={request} />;
  return (
    <Suspended value={request.isPlaceholderData}>
      <LoadedStatement key={request.data.id} statement={request.data} />
    </Suspended>
  );
}

/** A window that slides finds the same with every turn. Each summary is another source, so it stays apart. */
function isRepeated(earlier: Finding, later: Finding): boolean {
  return (
    earlier.fate === later.fate && earlier.source === later.source && earlier.note === later.note
  );
}

function LoadedStatement({ statement }: { statement: StatementDetail }): ReactNode {
  const { open } = useNavigation();
  const scopeLabel = useScopeLabel();
  const [compaction, setCompaction] = useState<number>();
  const { text, session, scope, findings } = statement;
  const finding = findingOf(statement, compaction);
  const runs = runsOf(findings, isRepeated);

  const openReceipt = (
    <CommandButton
      command="receipt"
      look="link"
      onRun={() => open({ kind: 'session', id: session.id })}
    >
      Whole receipt
    </CommandButton>
  );
  return (
    <Pane
      label="Statement"
      heading={<Badge tone="accent">{standingLabel(statement)}</Badge>}
      actions={<StatementButtons statement={statement} />}
    >
      <PaneBody>
        <article className="memory-body">
          <p className="breadcrumb">
            <InlineText text={dotted(scopeLabel(scope), session.harnessName, session.title)} />
          </p>
          <h2 dir="auto">
            <InlineText text={text} />
          </h2>
          <p className="muted">
            {standingMeaning(statement)} {openReceipt}
          </p>
        </article>
        <Comparison statement={statement} finding={finding} />
        {runs.length > 1 && (
          <Section title="After each compaction">
            <div className="actions findings">
              {runs.map((run) => (
                <Button
                  key={run[0].compaction}
                  aria-pressed={run.some((each) => each === finding)}
                  onClick={() => setCompaction(run.at(-1)?.compaction)}
                >
                  {rangeOf(run.map((each) => each.compaction))} <FateBadge fate={run[0].fate} />
                </Button>
              ))}
            </div>
          </Section>
        )}
      </PaneBody>
    </Pane>
  );
}
