import { ArrowLeft } from 'lucide-react';
import { Activity, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useCommand } from '../commands/registry.ts';
import { SessionPane } from '../compactions/session-pane.tsx';
import { ConversationPane } from '../conversation/conversation-pane.tsx';
import { FilePane } from '../files/file-pane.tsx';
import { FindingPane } from '../health/finding-pane.tsx';
import { MemoryPane } from '../memory/memory-pane.tsx';
import { IconButton } from '../parts/button.tsx';
import { ActivityPane } from '../timeline/activity-pane.tsx';
import { useNavigation, type Stop } from './navigation.tsx';

interface Props {
  list: ReactNode;
  details?: ReactNode;
  /** There is nothing to list, so what the list says instead gets the whole width. */
  isEmpty?: boolean;
  /** The list has the whole width, and what is opened takes its place. */
  isSingle?: boolean;
}

/** A screen: a list, and beside it the details of its row or whatever was opened from there. */
export function Split({ list, details, isEmpty, isSingle }: Props): ReactNode {
  const { trail } = useNavigation();
  const isUncovered = trail.length === 0;
  // A receipt's table needs the whole width, and the keys of a list.
  const isWhole = isSingle || trail.some((stop) => stop.kind === 'session');
  const layout = isWhole ? 'whole' : isEmpty && isUncovered ? 'empty' : '';
  return (
    <div className={`split ${layout}`} data-covered={!isUncovered || undefined}>
      <Activity mode={isUncovered || !isWhole ? 'visible' : 'hidden'}>{list}</Activity>
      <Layer isOnTop={isUncovered && !isSingle}>{details}</Layer>
      {trail.map((stop, depth) => (
        <Layer key={depth} isOnTop={depth === trail.length - 1}>
          <OpenedStop stop={stop} />
        </Layer>
      ))}
    </div>
  );
}

/** A covered layer keeps its state for when Back uncovers it, and binds no keys until then. */
function Layer({ isOnTop, children }: { isOnTop: boolean; children: ReactNode }): ReactNode {
  return (
    <Activity mode={isOnTop ? 'visible' : 'hidden'}>
      <div className="layer">{children}</div>
    </Activity>
  );
}

function OpenedStop({ stop }: { stop: Stop }): ReactNode {
  const navigation = useNavigation();
  // Someone who tabbed to a link carries on from that link when they come back.
  const [opener] = useState(() =>
    document.querySelector<HTMLElement>('.layer button:focus-visible'),
  );
  function back(): void {
    flushSync(navigation.back);
    opener?.focus();
  }
  useCommand('back', back);
  return (
    <div className="stop">
      <IconButton label="Back" onClick={back}>
        <ArrowLeft />
      </IconButton>
      {stop.kind === 'memory' && <MemoryPane id={stop.id} />}
      {stop.kind === 'file' && (
        <FilePane id={stop.id} startAt={stop.memoryId} line={stop.line} isInside />
      )}
      {stop.kind === 'finding' && <FindingPane id={stop.id} onSettled={back} />}
      {stop.kind === 'activity' && <ActivityPane search={stop.search} />}
      {stop.kind === 'session' && <SessionPane id={stop.id} />}
      {stop.kind === 'conversation' && (
        <ConversationPane session={stop.session} record={stop.record} words={stop.words} />
      )}
    </div>
  );
}
