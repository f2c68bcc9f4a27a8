import type { ReactNode } from 'react';
import type { Compaction, SessionDetail } from '../../shared/session-views.ts';
import { rangeOf } from '../list/runs.ts';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, fullTime, tokenCount } from '../text/format.ts';
import { stretchesOf } from './stretches.ts';
import { triggerWords } from '../../shared/triggers.ts';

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
        <span>{peak > 0 ? 'Context in use' : 'The context in use was not recorded'}</span>
        {peak > 0 && (
          <span>
            {top === contextWindow ? 'limit' : 'peak'} {tokenCount(top)} tokens
          </span>
        )}
      </figcaption>
      <ol data-has-usage={peak > 0}>
        {stretches.map(({ tokens, compactions }, index) => (
          <li
            key={index}
            data-is-run={compactions.length > 1}
            style={{ flexGrow: tokens.length + evenShare }}
          >
            <Area heights={peak > 0 ? tokens.map((count) => count / top) : []} />
            {compactions.length > 0 ? (
              <CompactionLabel session={id} compactions={compactions} />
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

interface LabelProps {
  session: string;
  /** One, or a run of trims. */
  compactions: Compaction[];
}

function CompactionLabel({ session, compactions }: LabelProps): ReactNode {
  const { open } = useNavigation();
  const [first] = compactions;
  if (!first) return null;
  const isRun = compactions.length > 1;
  const numbers = rangeOf(compactions.map(({ number }) => number));
  const isAlike = compactions.every(({ trigger }) => trigger === first.trigger);
  const cause = isAlike ? triggerWords(first.trigger) : 'trimmed';
  const sizes = !isRun && sizesOf(first);
  const label = dotted(
    `${isRun ? 'Compactions' : 'Compaction'} ${numbers}`,
    cause,
    sizes,
    fullTime(first.time),
  );
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => open({ kind: 'conversation', session, record: first.record })}
    >
      {numbers}
      {cause && <span className="cause"> · {cause}</span>}
      {sizes && <span className="full"> · {sizes}</span>}
    </button>
  );
}

function sizesOf({ tokensBefore, tokensAfter }: Compaction): string | null {
  if (tokensBefore === null) return null;
  return [tokensBefore, tokensAfter ?? []].flat().map(tokenCount).join(' → ');
}
