import { useState, type ReactNode } from 'react';
import type { StatementDetail } from '../../shared/session-views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Suspended } from '../commands/registry.ts';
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

function LoadedStatement({ statement }: { statement: StatementDetail }): ReactNode {
  const { open } = useNavigation();
  const scopeLabel = useScopeLabel();
  const [compaction, setCompaction] = useState<number>();
  const { text, session, scope, findings } = statement;
  const finding = findingOf(statement, compaction);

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
        {findings.length > 1 && (
          <Section title="After each compaction">
            <div className="actions findings">
              {findings.map((each) => (
                <Button
                  key={each.compaction}
                  aria-pressed={each === finding}
                  onClick={() => setCompaction(each.compaction)}
                >
                  {each.compaction} <FateBadge fate={each.fate} />
                </Button>
              ))}
            </div>
          </Section>
        )}
      </PaneBody>
    </Pane>
  );
}
