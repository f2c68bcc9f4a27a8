import { actorLabel } from '../../shared/model.ts';
import type { StepKind, TimelineStep } from '../../shared/views.ts';

const MOST_LANES = 6;

/** Steps that leave the text with whoever had it. */
const BYSTANDERS: StepKind[] = ['held', 'repeated', 'dismissed', 'related'];

export interface Dot {
  step: TimelineStep;
  lane: number;
  /** In percent of the width. */
  x: number;
}

export interface Layout {
  lanes: string[];
  dots: Dot[];
  /** An SVG path, in percent across and lanes down, through the steps that took effect. */
  path: string;
}

/**
 * Steps are spaced evenly rather than by the clock: a year of quiet and then five writes in a minute
 * would otherwise be one dot.
 */
export function layOut(steps: TimelineStep[]): Layout {
  const personFirst = steps.toSorted(
    (one, other) => Number(other.actor.kind === 'person') - Number(one.actor.kind === 'person'),
  );
  const actors = [...new Set(personFirst.map((step) => actorLabel(step.actor)))];
  const lanes =
    actors.length > MOST_LANES ? [...actors.slice(0, MOST_LANES - 1), 'Others'] : actors;

  const dots = steps.map((step, index) => ({
    step,
    lane: Math.min(actors.indexOf(actorLabel(step.actor)), lanes.length - 1),
    x: steps.length > 1 ? (100 * index) / (steps.length - 1) : 100,
  }));
  const moves = dots
    .filter(({ step }) => !step.isStruck && !BYSTANDERS.includes(step.kind))
    .map(({ x, lane }, index) => (index === 0 ? `M${x} ${lane + 0.5}` : `H${x}V${lane + 0.5}`));

  return { lanes, dots, path: moves.length > 0 ? `${moves.join('')}H100` : '' };
}

/** How a step's dot is drawn, in the chart and in the list. */
export function dotClass({ kind, actor, isStruck }: TimelineStep): string {
  if (isStruck) return 'dot struck';
  if (kind === 'held') return 'dot held';
  return actor.kind === 'person' ? 'dot person' : 'dot';
}
