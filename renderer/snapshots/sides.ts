/** The two ends of a comparison: as the person fills them in, and as operations take them. */
import type { Input } from '../../shared/api.ts';
import { DAY_MS } from '../../shared/time.ts';
import { fullTime } from '../text/format.ts';
import { endOfMinute } from '../text/minutes.ts';

export type Side = Input<'diff'>['from'];
export type Moment = Input<'rollBack'>['to'];

export interface SideDraft {
  kind: 'now' | 'snapshot' | 'time' | 'file';
  /** A name, a local minute or a path. */
  value: string;
}

export const NOW: SideDraft = { kind: 'now', value: '' };

export function daysAgo(days: number): Date {
  return new Date(Date.now() - days * DAY_MS);
}

/** Null while the draft is unfinished. */
export function sideOf({ kind, value }: SideDraft): Side | null {
  if (kind === 'now') return 'now';
  if (kind === 'snapshot') return { snapshot: value };
  if (kind === 'file') return value ? { file: value } : null;
  const time = endOfMinute(value);
  return time ? { time } : null;
}

export function momentOf(side: Side | null): Moment | undefined {
  return side === null || side === 'now' || 'file' in side ? undefined : side;
}

export function momentName(moment: Moment): string {
  return 'time' in moment ? fullTime(moment.time) : `“${moment.snapshot}”`;
}
