import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SessionRow } from '../../shared/session-views.ts';
import { excerpt, plural, withCommas } from '../../shared/text.ts';
import { useBackendState } from '../client/hooks.ts';
import { LinkList } from '../list/link-list.tsx';
import { usePagedRows } from '../list/use-paged-rows.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { LiveMark } from '../parts/live-mark.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { DemoButton } from '../shell/demo.tsx';
import { scopeName, useNavigation, useOverview } from '../shell/navigation.tsx';
import { dotted, shortTime } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';

interface Props {
  isCompacted: boolean;
  onShowAll: () => void;
}

export function SessionList(props: Props): ReactNode {
  const { scopes, open } = useNavigation();
  const input = { scopes, isCompacted: props.isCompacted || undefined };
  const { rows, firstPage } = usePagedRows('sessions', input, (page) => page.rows);

  if (!firstPage.data || firstPage.error) return <Unanswered request={firstPage} />;
  if (rows.count === 0) return <NoSessions {...props} />;
  return (
    <LinkList
      label="Sessions"
      rows={rows}
      renderRow={(session) => <SessionSummary session={session} />}
      onOpen={({ id }) => open({ kind: 'session', id })}
    />
  );
}

function NoSessions({ isCompacted, onShowAll }: Props): ReactNode {
  const { copy } = useOverview();
  const { isScanning } = useBackendState();
  const icon = <ReceiptText />;

  if (copy.awaitsConsent) return <Empty icon={icon} title="Receipts appear after the first copy" />;
  if (isScanning) return <Empty icon={icon} title="Reading conversations…" />;
  if (isCompacted && copy.bytes > 0) {
    const showAll = <Button onClick={onShowAll}>Show all sessions</Button>;
    return (
      <Empty icon={icon} title="No compactions found" action={showAll}>
        When an agent’s context fills up, it swaps the conversation for a summary. Each time, you
        get a receipt here of what came through.
      </Empty>
    );
  }
  return (
    <Empty icon={icon} title="No conversations yet" action={<DemoButton />}>
      Memoscope reads the transcripts that Claude Code, Codex, OpenCode and Cursor keep on this
      machine, except in projects that you left out. Other clients can use the proxy, on the Agents
      screen.
    </Empty>
  );
}

/** A longer name would push the facts after it out of the row. */
const LONGEST_PROJECT = 24;

function SessionSummary({ session }: { session: SessionRow }): ReactNode {
  const { scope: chosenScope } = useNavigation();
  const { title, parent, compactionCount, pendingCount, skippedLines, problem } = session;
  const facts = dotted(
    session.harnessName,
    chosenScope === null && excerpt(scopeName(session.scope), LONGEST_PROJECT),
    compactionCount > 0 && plural(compactionCount, 'compaction'),
    shortTime(session.lastAt),
    skippedLines > 0 && `${plural(skippedLines, 'line')} skipped`,
    parent && `subagent of “${parent.title}”`,
  );
  return (
    <div className="session-summary">
      <div>
        <p className="row-text one-line" dir="auto">
          <Excerpt text={title} length={200} />
        </p>
        <p className="row-facts">
          {session.isLive && <LiveMark />}
          <span>{facts}</span>
        </p>
      </div>
      {problem && (
        <span title={problem}>
          <Badge tone="bad">Not fully read</Badge>
        </span>
      )}
      {pendingCount > 0 && <Badge tone="warning">{withCommas(pendingCount)} pending</Badge>}
    </div>
  );
}
