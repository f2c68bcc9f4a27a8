import type { ReactNode } from 'react';
import type { Compaction, SessionDetail } from '../../shared/session-views.ts';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, fullTime, tokenCount } from '../text/format.ts';
import { stretchesOf } from './stretches.ts';

/** Turns rather than hours run along it, so that a night's pause does not flatten the rest. */
export function ContextChart({ session }: { session: SessionDetail }): ReactNode {
  const { id, contextWindow, isLive } = session;
  const stretches = stretchesOf(session);
  const counts = stretches.flatMap(({ tokens }) => tokens);
  const peak = Math.max(0, ...counts);
  if (peak === 0 && stretches.length === 1) return null;

  const top = Math.max(peak, contextWindow ?? 0);
  const latest = stretches.at(-1)?.tokens.at(-1);
  // Half of the width is shared equally, which leaves a short stretch room for its label.
  const evenShare = Math.max(1, counts.length / stretches.length);
  return (
    <figure className="context-chart" aria-label="Context in use">
      <figcaption>
        <span>
          {peak > 0 ? 'Context in use' : 'The transcript does not record the context in use'}
        </span>
        {peak > 0 && (
          <span>
            {top === contextWindow ? 'limit' : 'peak'} {tokenCount(top)} tokens
          </span>
        )}
      </figcaption>
      <ol data-has-usage={peak > 0}>
        {stretches.map(({ tokens, compaction }, index) => (
          <li key={index} style={{ flexGrow: tokens.length + evenShare }}>
            <Area heights={peak > 0 ? tokens.map((count) => count / top) : []} />
            {compaction ? (
              <CompactionLabel session={id} compaction={compaction} />
            ) : (
              <p>
                {isLive ? 'now' : 'end'}
                {latest ? <span className="brief"> · {tokenCount(latest)}</span> : null}
              </p>
            )}
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Area({ heights }: { heights: number[] }): ReactNode {
  const levels = heights.length === 1 ? [...heights, ...heights] : heights;
  const line = levels
    .map((height, index) => `${index / (levels.length - 1)},${1 - height}`)
    .join(' ');
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      <polygon points={`0,1 ${line} 1,1`} />
      <polyline points={line} />
    </svg>
  );
}

function CompactionLabel({
  session,
  compaction,
}: {
  session: string;
  compaction: Compaction;
}): ReactNode {
  const { open } = useNavigation();
  const { number, record, time, trigger, tokensBefore, tokensAfter } = compaction;
  const sizes = [tokensBefore, tokensAfter].map((tokens) => tokens !== null && tokenCount(tokens));
  const facts = dotted(trigger, sizes[0] && sizes.filter(Boolean).join(' → '));
  const label = dotted(`Compaction ${number}`, facts, fullTime(time));
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => open({ kind: 'conversation', session, record })}
    >
      {number}
      {facts && <span className="full"> · {facts}</span>}
    </button>
  );
}
