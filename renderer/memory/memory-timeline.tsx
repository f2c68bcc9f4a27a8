import type { ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import type { MemoryDetail, TimelineStep } from '../../shared/views.ts';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { Timeline } from '../timeline/timeline.tsx';
import { seenOf, useActions } from '../verdicts/use-actions.tsx';

interface Props {
  memory: MemoryDetail;
  stepId: string | undefined;
  onScrub: (stepId: string | undefined) => void;
}

export function MemoryTimeline({ memory, stepId, onScrub }: Props): ReactNode {
  const { act } = useActions();
  const { id, timeline, stepCount } = memory;

  // The only step of a memory wrote exactly what stands above it.
  const steps = stepCount === 1 ? timeline.map((step) => ({ ...step, changes: [] })) : timeline;

  const renderAction = (step: TimelineStep): ReactNode =>
    step.canRevokeAlone && (
      <Button
        look="quiet"
        onClick={() => act('revoke', { ids: [id], observation: step.id, seen: seenOf([memory]) })}
      >
        Revoke this write
      </Button>
    );

  const limit = stepCount > timeline.length && (
    <small>
      The newest {timeline.length} of {plural(stepCount, 'step')}
    </small>
  );
  return (
    <Section title="Timeline" action={limit}>
      <Timeline
        steps={steps}
        stepId={stepId}
        onScrub={onScrub}
        renderAction={renderAction}
        hasPath
      />
    </Section>
  );
}
