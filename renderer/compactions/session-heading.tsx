import type { ReactNode } from 'react';
import type { SessionRow } from '../../shared/session-views.ts';
import { LiveMark } from '../parts/live-mark.tsx';
import { dotted } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';

export function SessionHeading({ session }: { session: SessionRow }): ReactNode {
  const { title, harnessName, parent, isLive } = session;
  return (
    <>
      <h2 dir="auto" title={title}>
        <Excerpt text={title} length={120} />
      </h2>
      <span className="muted whole">{dotted(harnessName, parent && 'subagent')}</span>
      {isLive && <LiveMark />}
    </>
  );
}
