import type { ReactNode } from 'react';
import type { InboxRow } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Badge } from '../parts/badge.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, fullTime } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { DismissButton } from '../verdicts/verdict-buttons.tsx';

/** A session that compacted behind a summary which cannot be read. */
export function UncheckedPane({
  row,
  onDismiss,
}: {
  row: InboxRow;
  onDismiss: () => void;
}): ReactNode {
  const { open } = useNavigation();
  const { session, scope, time, label } = row;
  if (!session) return null;

  const actions = (
    <>
      <DismissButton onRun={onDismiss} />
      <CommandButton
        command="receipt"
        look="primary"
        onRun={() => open({ kind: 'session', id: session.id })}
      >
        Open the session
      </CommandButton>
    </>
  );
  return (
    <Pane label="Unchecked session" heading={<Badge>{label}</Badge>} actions={actions}>
      <PaneBody>
        <article className="memory-body">
          <p className="breadcrumb">{dotted(scope.name, session.harnessName, fullTime(time))}</p>
          <h2 dir="auto">
            <InlineText text={session.title} />
          </h2>
          <p>
            This session was compacted, and its summary is encrypted or was not recorded. What was
            not carried over word for word may be in that summary or may not: Memoscope cannot tell.
          </p>
          <p className="muted">
            The session lists those statements as unknown. Rescue any that must not be lost.
          </p>
        </article>
      </PaneBody>
    </Pane>
  );
}
