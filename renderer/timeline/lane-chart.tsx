import type { ReactNode } from 'react';
import { actorLabel } from '../../shared/model.ts';
import type { TimelineStep } from '../../shared/views.ts';
import { fullTime, shortTime } from '../text/format.ts';
import { dotClass, layOut, type Dot } from './lanes.ts';

/** In percent of the width: room for one date. */
const TICK_GAP = 22;

interface Props {
  /** Oldest first. */
  steps: TimelineStep[];
  position: number;
  hasPath: boolean;
  onScrub: (position: number) => void;
}

/** Dates from the newest back, as many as fit without repeating. */
function ticksOf(dots: Dot[]): { x: number; label: string }[] {
  const ticks: { x: number; label: string }[] = [];
  for (const { x, step } of dots.toReversed()) {
    const previous = ticks.at(-1);
    if (previous && previous.x - x < TICK_GAP) continue;
    const label = shortTime(step.time);
    if (label !== previous?.label) ticks.push({ x, label });
  }
  return ticks;
}

/** A lane per actor. The scrubber is a real slider laid over it, so keys and screen readers work. */
export function LaneChart({ steps, position, hasPath, onScrub }: Props): ReactNode {
  const { lanes, dots, path } = layOut(steps);
  const chosen = dots[position];
  if (!chosen) return null;

  return (
    <div className="lane-chart">
      <ul aria-label="Lanes">
        {lanes.map((lane) => (
          <li key={lane}>{lane}</li>
        ))}
      </ul>
      <div className="lane-plot">
        <svg viewBox={`0 0 100 ${lanes.length}`} preserveAspectRatio="none" aria-hidden>
          <path
            className="lane-rules"
            d={lanes.map((_, lane) => `M0 ${lane + 0.5}H100`).join('')}
          />
          {hasPath && <path className="lane-path" d={path} />}
        </svg>
        <span className="scrubber" style={{ left: `${chosen.x}%` }} />
        {dots.map(({ step, x, lane }, index) => (
          <span
            key={index}
            className={dotClass(step)}
            style={{ left: `${x}%`, top: `${(100 * (lane + 0.5)) / lanes.length}%` }}
          />
        ))}
        {ticksOf(dots).map(({ x, label }) => (
          <span key={x} className="lane-tick" style={{ left: `${x}%`, translate: `-${x}%` }}>
            {label}
          </span>
        ))}
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`${fullTime(chosen.step.time)}: ${actorLabel(chosen.step.actor)} ${chosen.step.summary}`}
          max={steps.length - 1}
          value={position}
          onChange={(event) => onScrub(event.target.valueAsNumber)}
        />
      </div>
    </div>
  );
}
