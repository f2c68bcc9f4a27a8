import { useRef, type ReactNode } from 'react';
import type { Statement } from '../../shared/session-views.ts';
import { useStoreReach } from '../agents/use-store-reach.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { DismissButton } from '../verdicts/verdict-buttons.tsx';
import { RescueDialog } from './rescue-dialog.tsx';
import { awaitsDecision } from './standing.ts';

/** A second press within this time is a slip, made before the first one showed. */
const DOUBLE_PRESS_MS = 800;

interface Props {
  statement: Statement;
  onGiven?: () => void;
}

export function StatementButtons({ statement, onGiven }: Props): ReactNode {
  const { act } = useActions();
  const { open } = useNavigation();
  const dialogs = useDialogs();
  const storeReach = useStoreReach();
  const { id, text, question, standing, memory } = statement;
  const lastRescue = useRef({ id: '', time: 0 });
  const isOpen = awaitsDecision(statement);

  const edit = (): void => dialogs.open(<RescueDialog id={id} onRescued={onGiven} />);
  const editButton = (
    <CommandButton
      command="rescueTo"
      title="Edit the text, and choose where it goes"
      onRun={edit}
    />
  );

  if (memory) {
    return (
      <>
        {/* The memory was matched by likeness, and may say something else. */}
        {standing === 'saved' && editButton}
        <CommandButton command="open" onRun={() => open({ kind: 'memory', id: memory.id })}>
          Show the memory
        </CommandButton>
      </>
    );
  }

  function dismiss(): void {
    act('dismiss', { ids: [id] });
    onGiven?.();
  }
  function rescue(): void {
    // A reply such as "yes, the second", or a redacted secret, needs rewording to stand alone.
    if (question !== null || text.includes('[redacted')) return edit();
    const last = lastRescue.current;
    if (last.id === id && Date.now() - last.time < DOUBLE_PRESS_MS) return;
    lastRescue.current = { id, time: Date.now() };
    act('rescue', { id }, storeReach);
    onGiven?.();
  }
  return (
    <>
      {isOpen && <DismissButton onRun={dismiss} />}
      {editButton}
      <CommandButton
        command="rescue"
        look={isOpen ? 'primary' : 'plain'}
        title="Save it as a memory, as it was said"
        onRun={rescue}
      />
    </>
  );
}
