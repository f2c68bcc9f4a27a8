import type { ReactNode } from 'react';
import { fullTime, shortTime } from '../text/format.ts';

export function Time({ time }: { time: string }): ReactNode {
  return (
    <time dateTime={time} title={fullTime(time)}>
      {shortTime(time)}
    </time>
  );
}
