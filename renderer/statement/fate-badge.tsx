import { Check, CircleHelp, Contrast, EqualNot, RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FATE_LABELS, type Fate } from '../../shared/session-views.ts';
import { Badge, type Tone } from '../parts/badge.tsx';

const LOOKS: Record<Fate, { tone: Tone; icon: ReactNode }> = {
  kept: { tone: 'good', icon: <Check /> },
  reloaded: { tone: 'good', icon: <RotateCw /> },
  partial: { tone: 'warning', icon: <Contrast /> },
  changed: { tone: 'warning', icon: <EqualNot /> },
  missing: { tone: 'bad', icon: <X /> },
  unknown: { tone: 'neutral', icon: <CircleHelp /> },
};

/** The sign stands in for the word where a column is too narrow for it. */
export function FateBadge({ fate }: { fate: Fate }): ReactNode {
  return (
    <Badge tone={LOOKS[fate].tone}>
      <span className="fate">
        {LOOKS[fate].icon}
        <span>{FATE_LABELS[fate]}</span>
      </span>
    </Badge>
  );
}
