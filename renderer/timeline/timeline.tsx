import { useState, type ReactNode } from 'react';
import { actorLabel } from '../../shared/model.ts';
import { plural } from '../../shared/text.ts';
import type { TimelineStep } from '../../shared/views.ts';
import { useCommand } from '../commands/registry.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Time } from '../parts/time.tsx';
import { Changes } from '../text/word-diff.tsx';
import { LaneChart } from './lane-chart.tsx';
import { dotClass } from './lanes.ts';

/** Each step costs a diff, and the scrubber reaches the rest. */
const STEPS_AT_FIRST = 12;

interface Props<Step> {
  /** Oldest first. */
  steps: Step[];
  /** The step that the scrubber is on. Undefined is the newest. */
  stepId: string | undefined;
  onScrub: (stepId: string | undefined) => void;
  /** Joins the dots, which means something only when all steps are of one memory. */
  hasPath?: boolean;
  renderAction?: (step: Step) => ReactNode;
  renderSubject?: (step: Step) => ReactNode;
}

/** The lanes, and under them the steps from the scrubber's moment backwards. */
export function Timeline<Step extends TimelineStep>(props: Props<Step>): ReactNode {
  const { steps, stepId, onScrub, hasPath = false, renderAction, renderSubject } = props;
  const [limit, setLimit] = useState(STEPS_AT_FIRST);
  const newest = steps.length - 1;
  const found = steps.findIndex((step) => step.id === stepId);
  const position = found >= 0 ? found : newest;
  const reached = steps.slice(0, position + 1).reverse();

  const scrubTo = (target: number): void =>
    onScrub(target >= newest ? undefined : steps[Math.max(0, target)]?.id);
  useCommand('earlier', () => scrubTo(position - 1));
  useCommand('later', () => scrubTo(position + 1));

  return (
    <>
      {steps.length > 1 && (
        <LaneChart steps={steps} position={position} hasPath={hasPath} onScrub={scrubTo} />
      )}
      <ol className="steps" aria-label="Steps">
        {reached.slice(0, limit).map((step) => (
          <StepItem
            key={step.id}
            step={step}
            action={renderAction?.(step)}
            subject={renderSubject?.(step)}
          />
        ))}
      </ol>
      {reached.length > limit && (
        <Button look="link" onClick={() => setLimit(limit * 4)}>
          {plural(reached.length - limit, 'earlier step')}
        </Button>
      )}
    </>
  );
}

function StepItem({
  step,
  action,
  subject,
}: {
  step: TimelineStep;
  action: ReactNode;
  subject: ReactNode;
}): ReactNode {
  const { actor, summary, time, kind, isStruck, changes, reason, commit } = step;
  return (
    <li className={isStruck ? 'struck' : undefined}>
      <span className={dotClass(step)} />
      <header>
        <span>
          <strong>{actorLabel(actor)}</strong>{' '}
          <span className="muted">
            {summary} · <Time time={time} />
          </span>
        </span>
        {kind === 'held' && <Badge tone="warning">Held</Badge>}
        {isStruck && <Badge>Taken back</Badge>}
        {action}
      </header>
      {subject}
      {(changes.length > 0 || reason) && (
        <div className="quote">
          <Changes changes={changes} />
          {reason && <p className="muted">“{reason}”</p>}
        </div>
      )}
      {commit && (
        <small>
          <code>{commit.hash.slice(0, 7)}</code> {commit.subject}
        </small>
      )}
    </li>
  );
}
