import type { ReactNode } from 'react';
import type { Status } from '../../shared/model.ts';
import { capitalised } from '../text/format.ts';

export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'bad';

export const STATUS_TONES: Record<Status, Tone> = {
  unreviewed: 'accent',
  approved: 'good',
  corrected: 'good',
  revoked: 'bad',
  removed: 'neutral',
};

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{capitalised(status)}</Badge>;
}
