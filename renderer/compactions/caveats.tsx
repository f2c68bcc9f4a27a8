import type { ReactNode } from 'react';
import type { Compaction, SessionDetail } from '../../shared/session-views.ts';
import { listOf, plural } from '../../shared/text.ts';
import { rangeOf, runsOf } from '../list/runs.ts';
import { Callout } from '../parts/callout.tsx';
import { sentence } from '../text/format.ts';
import { isTrim } from '../../shared/triggers.ts';

const MOST_RANGES_NAMED = 4;

/** Why a receipt may be incomplete, so that a short one is never taken for good news. */
export function Caveats({ session }: { session: SessionDetail }): ReactNode {
  const { problem, compactions } = session;
  const lines = linesOf(compactions.filter((each) => !isCheckedTrim(each)));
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

/** What each kind of trim did. It is no warning, since all that was sent could be checked. */
export function TrimNotes({ session }: { session: SessionDetail }): ReactNode {
  const lines = linesOf(session.compactions.filter(isCheckedTrim));
  if (lines.length === 0) return null;
  return (
    <div className="trim-notes">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

function isCheckedTrim(compaction: Compaction): boolean {
  return isTrim(compaction) && compaction.summary === 'none';
}

function linesOf(compactions: Compaction[]): string[] {
  return [...Map.groupBy(compactions, ({ caveat }) => caveat)].flatMap(([caveat, group]) =>
    caveat ? `${namesOf(group.map(({ number }) => number))}: ${caveat}` : [],
  );
}

function namesOf(numbers: number[]): string {
  const ranges = runsOf(numbers, (earlier, later) => later === earlier + 1).flatMap((run) =>
    run.length > 2 ? rangeOf(run) : run.map(String),
  );
  if (ranges.length > MOST_RANGES_NAMED)
    return `${plural(numbers.length, 'compaction')} between ${numbers[0]} and ${numbers.at(-1)}`;
  return `${numbers.length > 1 ? 'Compactions' : 'Compaction'} ${listOf(ranges)}`;
}
