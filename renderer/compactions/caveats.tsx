import type { ReactNode } from 'react';
import type { SessionDetail } from '../../shared/session-views.ts';
import { listOf } from '../../shared/text.ts';
import { Callout } from '../parts/callout.tsx';
import { sentence } from '../text/format.ts';

/** Why a receipt may be incomplete, so that a short one is never taken for good news. */
export function Caveats({ session }: { session: SessionDetail }): ReactNode {
  const { problem, compactions } = session;
  const byCaveat = [...Map.groupBy(compactions, ({ caveat }) => caveat)];
  const lines = byCaveat.flatMap(([caveat, group]) => {
    const numbers = listOf(group.map(({ number }) => String(number)));
    return caveat ? `${group.length > 1 ? 'Compactions' : 'Compaction'} ${numbers}: ${caveat}` : [];
  });
  if (problem) lines.unshift(sentence(problem));
  if (lines.length === 0) return null;

  const isUnchecked = compactions.some(
    ({ summary }) => summary === 'encrypted' || summary === 'unavailable',
  );
  const title =
    isUnchecked && !problem
      ? 'Compacted; could not check everything'
      : 'This receipt may be incomplete';
  return (
    <div className="caveats">
      <Callout tone="warning" title={title}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Callout>
    </div>
  );
}
