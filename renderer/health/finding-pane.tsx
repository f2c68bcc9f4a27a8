import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../shared/health-views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Suspended, useCommand } from '../commands/registry.ts';
import { Pane, PaneBody, Section } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { InlineText } from '../text/memory-text.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { DismissButton, VerdictButtons } from '../verdicts/verdict-buttons.tsx';
import { EvidenceList } from './evidence-list.tsx';
import { RuleBadge } from './finding-row.tsx';
import { Fixes } from './fixes.tsx';
import { adviceFor, briefMessage } from './wording.ts';

interface Props {
  /** The person has fixed or dismissed it. */
  onSettled?: () => void;
}

export function FindingPane({ id, onSettled }: Props & { id: string }): ReactNode {
  const request = useOperation('findings', { id });
  if (!request.data || request.error) return <Unanswered request={request} />;
  const [finding] = request.data.findings;
  return (
    <Suspended value={request.isPlaceholderData}>
      {finding ? (
        <LoadedFinding key={finding.id} finding={finding} onSettled={onSettled} />
      ) : (
        <Pane label="Finding">
          <Empty icon={<CircleCheck />} title="This finding no longer applies" />
        </Pane>
      )}
    </Suspended>
  );
}

export function LoadedFinding({ finding, onSettled }: Props & { finding: Finding }): ReactNode {
  const { act } = useActions();
  const { open } = useNavigation();
  const { id, memories, fixes } = finding;
  const [memory] = memories;

  function fix(choice: number): void {
    act('fix', { id, choice });
    onSettled?.();
  }
  function dismiss(): void {
    act('dismiss', { ids: [id] });
    onSettled?.();
  }
  useCommand('open', () => memory && open({ kind: 'memory', id: memory }), memory !== undefined);
  useCommand('secondFix', () => fix(1), fixes.length > 1);

  const buttons = (
    <>
      <DismissButton onRun={dismiss} />
      {memory && memories.length === 1 && <MemoryVerdicts id={memory} />}
      {fixes.length > 0 && (
        <CommandButton command="fix" look="primary" title={fixes[0]} onRun={() => fix(0)} />
      )}
    </>
  );
  return (
    <Pane label="Finding" heading={<RuleBadge finding={finding} />} actions={buttons}>
      <PaneBody>
        <h2 className="finding-message" dir="auto">
          <InlineText text={briefMessage(finding)} />
        </h2>
        <EvidenceList finding={finding} />
        {fixes.length > 0 ? (
          <Fixes finding={finding} onFix={fix} />
        ) : (
          <Section title="What to do">
            <p>{adviceFor(finding)} If it is fine, dismiss this until the text changes.</p>
          </Section>
        )}
      </PaneBody>
    </Pane>
  );
}

/** Approving is left out, because it would not settle the finding. */
function MemoryVerdicts({ id }: { id: string }): ReactNode {
  const { data } = useOperation('show', { id });
  return data && <VerdictButtons memories={[data]} without="approve" />;
}
