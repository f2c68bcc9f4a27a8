import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { SessionHeading } from '../compactions/session-heading.tsx';
import { Button } from '../parts/button.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { sentence } from '../text/format.ts';
import { Entry } from './entry.tsx';
import { useConversation } from './use-conversation.ts';

interface Props {
  session: string;
  /** Opens on this record, highlighted, rather than at the end. */
  record: string | undefined;
}

export function ConversationPane({ session: id, record }: Props): ReactNode {
  const { trail, open } = useNavigation();
  const session = useOperation('session', { id }).data;
  const request = useConversation(id, record);
  const entries = request.data?.pages.flatMap((page) =>
    page.entries.map((entry, index) => ({ entry, position: page.offset + index })),
  );

  const list = useRef<HTMLOListElement>(null);
  const hasLanded = useRef(false);
  useLayoutEffect(() => {
    if (hasLanded.current || !list.current) return;
    hasLanded.current = true;
    const target = list.current.querySelector('[aria-current]') ?? list.current.lastElementChild;
    if (!(target instanceof HTMLElement)) return;
    target.scrollIntoView({
      block: target.offsetHeight > window.innerHeight / 2 ? 'start' : 'center',
    });
    target.focus({ preventScroll: true });
  });

  function renderEntries(): ReactNode {
    if (!entries || request.error) return <Unanswered request={request} />;
    if (entries.length === 0) {
      return (
        <Empty title="No messages were read">{session?.problem && sentence(session.problem)}</Empty>
      );
    }
    return (
      <PaneBody>
        {request.hasPreviousPage && (
          <More label="Earlier" isBusy={request.isFetching} onReach={request.fetchPreviousPage} />
        )}
        <ol ref={list} className="conversation" aria-label="Messages">
          {entries.map(({ entry, position }) => (
            <Entry key={position} entry={entry} isTarget={entry.record === record} />
          ))}
        </ol>
        {request.hasNextPage && (
          <More label="Later" isBusy={request.isFetching} onReach={request.fetchNextPage} />
        )}
      </PaneBody>
    );
  }

  const { parent } = session ?? {};
  const previous = trail.at(-2);
  const isOverReceipt = previous?.kind === 'session' && previous.id === id;
  const actions = (
    <>
      {parent && (
        <Button
          look="quiet"
          title={parent.title}
          onClick={() => open({ kind: 'conversation', session: parent.id })}
        >
          Parent
        </Button>
      )}
      {!isOverReceipt && (
        <CommandButton command="receipt" onRun={() => open({ kind: 'session', id })}>
          Receipt
        </CommandButton>
      )}
    </>
  );
  return (
    <Pane
      label="Conversation"
      heading={session && <SessionHeading session={session} />}
      actions={actions}
    >
      {renderEntries()}
    </Pane>
  );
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
