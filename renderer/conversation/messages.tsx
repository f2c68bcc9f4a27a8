import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Compaction } from '../../shared/session-views.ts';
import { PaneBody } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { sentence } from '../text/format.ts';
import { Entry } from './entry.tsx';
import { useConversation, type Landing } from './use-conversation.ts';

interface Props {
  session: string;
  landing: Landing;
  problem: string | null | undefined;
  compactions: Compaction[];
}

export function Messages({ session, landing, problem, compactions }: Props): ReactNode {
  const request = useConversation(session, landing);
  const entries = request.data?.pages.flatMap((page) =>
    page.entries.map((entry, index) => ({ entry, position: page.offset + index })),
  );

  const list = useRef<HTMLOListElement>(null);
  const hasLanded = useRef(false);
  useLayoutEffect(() => {
    if (hasLanded.current || !list.current) return;
    hasLanded.current = true;
    const edge = landing.isAtStart ? list.current.firstElementChild : list.current.lastElementChild;
    show(list.current.querySelector('[aria-current]') ?? edge);
  });

  // A reader who has reached the end of a live conversation stays at its end.
  const end = request.hasNextPage ? undefined : entries?.at(-1)?.position;
  const formerLast = useRef<Element>(null);
  useLayoutEffect(() => {
    if (end === undefined) return;
    const last = list.current?.lastElementChild ?? null;
    const former = formerLast.current;
    if (former?.isConnected && former !== last && isEndInSight(former)) last?.scrollIntoView(false);
    formerLast.current = last;
  }, [end]);

  if (!entries || request.error) return <Unanswered request={request} />;
  if (entries.length === 0)
    return <Empty title="No messages were read">{problem && sentence(problem)}</Empty>;
  const byRecord = new Map(compactions.map((compaction) => [compaction.record, compaction]));
  return (
    <PaneBody>
      {request.hasPreviousPage && (
        <More label="Earlier" isBusy={request.isFetching} onReach={request.fetchPreviousPage} />
      )}
      <ol ref={list} className="conversation" aria-label="Messages">
        {entries.map(({ entry, position }) => {
          const isTarget = entry.record === landing.record;
          const words = isTarget ? landing.words : undefined;
          return (
            <Entry
              key={position}
              entry={entry}
              isTarget={isTarget}
              words={words}
              compaction={byRecord.get(entry.record)}
            />
          );
        })}
      </ol>
      {request.hasNextPage && (
        <More label="Later" isBusy={request.isFetching} onReach={request.fetchNextPage} />
      )}
    </PaneBody>
  );
}

function show(entry: Element | null): void {
  if (!(entry instanceof HTMLElement)) return;
  const target = entry.querySelector('mark') ?? entry;
  target.scrollIntoView({
    block: target.offsetHeight > window.innerHeight / 2 ? 'start' : 'center',
  });
  entry.focus({ preventScroll: true });
}

function isEndInSight(entry: Element): boolean {
  return entry.getBoundingClientRect().bottom <= window.innerHeight + 1;
}

interface MoreProps {
  label: string;
  isBusy: boolean;
  onReach: () => unknown;
}

/** The edge of what is loaded. It fetches more when it scrolls into sight. */
function More({ label, isBusy, onReach }: MoreProps): ReactNode {
  const edge = useRef<HTMLParagraphElement>(null);
  const reach = useEffectEvent(() => {
    // A browser keeps the reader's place as entries arrive above, except at the very top.
    const scroller = edge.current?.closest('.pane-body');
    if (scroller) scroller.scrollTop ||= 1;
    onReach();
  });
  useEffect(() => {
    if (isBusy || !edge.current) return undefined;
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && reach());
    observer.observe(edge.current);
    return () => observer.disconnect();
  }, [isBusy]);
  return (
    <p ref={edge} className="conversation-edge">
      {label} messages…
    </p>
  );
}
