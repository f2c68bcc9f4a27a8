import { memo, useState, type ReactNode } from 'react';
import { isInUse } from '../../shared/model.ts';
import type { MemoryDetail, TimelineStep } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Suspended } from '../commands/registry.ts';
import { MemoryFindings } from '../health/memory-findings.tsx';
import { Badge, StatusBadge } from '../parts/badge.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { PurgeMemoryButton } from '../purge/purge-buttons.tsx';
import { capitalised, fullTime } from '../text/format.ts';
import { CorrectDialog } from '../verdicts/correct-dialog.tsx';
import { DismissButton, VerdictButtons } from '../verdicts/verdict-buttons.tsx';

import { editsBetween } from './content.ts';
import { Deliveries } from './deliveries.tsx';
import { Disagreements } from './disagreements.tsx';
import { MemoryBody } from './memory-body.tsx';
import { MemoryFlags } from './memory-row.tsx';
import { MemoryTimeline } from './memory-timeline.tsx';
import { Misquote } from './misquote.tsx';
import { Notes } from './notes.tsx';
import { Placements } from './placements.tsx';
import { ProvenanceChain } from './provenance-chain.tsx';
import { Relations } from './relations.tsx';

interface Props {
  id: string;
  /** Opens the timeline at this moment rather than now. */
  asOf?: string;
  /** Offers Dismiss, for a memory that is in the inbox. */
  onDismiss?: () => void;
}

/** Memoised, so that typing and scrolling in the list do not redraw it. */
export const MemoryPane = memo(function MemoryPane({ id, asOf, onDismiss }: Props): ReactNode {
  const request = useOperation('show', { id });
  if (!request.data || request.error) return <Unanswered request={request} />;
  return (
    <Suspended value={request.isPlaceholderData}>
      <LoadedMemory
        key={`${request.data.id} ${asOf}`}
        memory={request.data}
        asOf={asOf}
        onDismiss={onDismiss}
      />
    </Suspended>
  );
});

function stepAt(timeline: TimelineStep[], moment: string | undefined): TimelineStep | undefined {
  if (!moment) return undefined;
  return timeline.findLast((step) => Date.parse(step.time) <= Date.parse(moment)) ?? timeline[0];
}

function LoadedMemory({
  memory,
  asOf,
  onDismiss,
}: Omit<Props, 'id'> & { memory: MemoryDetail }): ReactNode {
  const { timeline } = memory;
  // By id, so that the scrubber stays on its step while new ones arrive. Undefined follows the newest.
  const [stepId, setStepId] = useState(stepAt(timeline, asOf)?.id);
  const past = timeline.slice(0, -1).find((step) => step.id === stepId);

  // A disagreement offers its own two ways out.
  const isDisputed = memory.heldCount > 0 || memory.isDiverged;
  // A chain that reaches a conversation says more than the timeline, so it comes first.
  const isTraced = memory.provenance.chain.some((link) => link.jump);
  const chain = !past && <ProvenanceChain memory={memory} />;

  const heading = (
    <>
      {past && <Badge tone="warning">As of {fullTime(past.time)}</Badge>}
      <StatusBadge status={past?.after.status ?? memory.status} />
      {!past && <MemoryFlags memory={memory} />}
      <Badge>{capitalised(memory.type)}</Badge>
    </>
  );
  const buttons = past ? (
    <PastActions memory={memory} step={past} onLeave={() => setStepId(undefined)} />
  ) : (
    <>
      {onDismiss && !isDisputed && <DismissButton onRun={onDismiss} />}
      <VerdictButtons memories={[memory]} isSecondary={memory.provenance.differs !== null} />
    </>
  );

  return (
    <Pane label="Memory" heading={heading} actions={buttons}>
      <PaneBody>
        <MemoryBody memory={memory} past={past?.after} />
        {!past && <Misquote memory={memory} />}
        {!past && <Disagreements memory={memory} />}
        {!past && <MemoryFindings memoryId={memory.id} />}
        <Notes memory={memory} />
        {isTraced && chain}
        <Placements memory={memory} canShare={!past && isInUse(memory)} />
        {!past && <Deliveries deliveries={memory.provenance.deliveries} />}
        <MemoryTimeline memory={memory} stepId={past?.id} onScrub={setStepId} />
        {/* With a single step, the timeline has already said all of it. */}
        {!isTraced && memory.stepCount > 1 && chain}
        {!past && <Relations memory={memory} />}
        <PurgeMemoryButton id={memory.id} />
      </PaneBody>
    </Pane>
  );
}

interface PastActionsProps {
  memory: MemoryDetail;
  step: TimelineStep;
  onLeave: () => void;
}

/** No verdicts here: they would fall on the present text, which is not the one on screen. */
function PastActions({ memory, step, onLeave }: PastActionsProps): ReactNode {
  const dialogs = useDialogs();
  const isDifferent = Object.keys(editsBetween(memory, step.after, memory.textField)).length > 0;

  function bringBack(): void {
    onLeave();
    dialogs.open(<CorrectDialog memory={memory} start={step.after} />);
  }
  return (
    <>
      {isDifferent && isInUse(memory) && (
        <CommandButton command="correct" onRun={bringBack}>
          Use this version
        </CommandButton>
      )}
      <CommandButton command="now" onRun={onLeave} />
    </>
  );
}
