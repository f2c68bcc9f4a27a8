import type { ReactNode } from 'react';
import { actorLabel } from '../../shared/model.ts';
import type { InboxReason, InboxRow } from '../../shared/views.ts';
import { withoutBullet } from '../health/wording.ts';
import { Badge, type Tone } from '../parts/badge.tsx';
import { useScopeLabel } from '../shell/navigation.tsx';
import { Question } from '../statement/question.tsx';
import { dotted, shortTime } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';

export const REASONS: Record<InboxReason, { heading: string; tone: Tone }> = {
  held: { heading: 'Needs a decision', tone: 'bad' },
  differs: { heading: 'Needs a decision', tone: 'warning' },
  changed: { heading: 'Changed since you approved', tone: 'warning' },
  finding: { heading: 'Wrong in what agents are given', tone: 'bad' },
  lost: { heading: 'Dropped by a compaction', tone: 'warning' },
  unchecked: { heading: 'Dropped by a compaction', tone: 'neutral' },
  'file-edit': { heading: 'Edited in files', tone: 'accent' },
  pull: { heading: 'Pulled', tone: 'accent' },
  written: { heading: 'Written by agents and scripts', tone: 'neutral' },
};

export function isGroup({ reason }: InboxRow): boolean {
  return reason === 'file-edit' || reason === 'pull';
}

export function InboxRowSummary({ row }: { row: InboxRow }): ReactNode {
  const scopeLabel = useScopeLabel();
  const { heading, tone } = REASONS[row.reason];
  const text = row.reason === 'finding' ? withoutBullet(row.text) : row.text;
  const lines = isGroup(row) ? text.split('\n').slice(0, 3) : [text];
  return (
    <>
      <Question text={row.question} />
      {lines.map((line, index) => (
        <p key={index} className={lines.length > 1 ? 'row-text one-line' : 'row-text'} dir="auto">
          <Excerpt text={line} length={200} />
        </p>
      ))}
      <p className="row-facts wrapping">
        <Badge tone={tone}>{row.label === heading ? 'Changed' : row.label}</Badge>
        <span>{dotted(originOf(row), scopeLabel(row.scope), shortTime(row.time))}</span>
      </p>
      {/* An unchecked row's text is its session's title already. */}
      {row.session && row.reason !== 'unchecked' && (
        <p className="row-facts">
          <span dir="auto">{row.session.title}</span>
        </p>
      )}
    </>
  );
}

function originOf({ reason, session, actor }: InboxRow): string | null {
  if (session) return reason === 'unchecked' ? session.harnessName : null;
  return actor.kind === 'unknown' ? null : actorLabel(actor);
}
