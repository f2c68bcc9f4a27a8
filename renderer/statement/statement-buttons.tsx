import type { ReactNode } from 'react';
import type { Statement } from '../../shared/session-views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { DismissButton } from '../verdicts/verdict-buttons.tsx';
import { RescueDialog } from './rescue-dialog.tsx';
import { awaitsDecision } from './standing.ts';

interface Props {
  statement: Statement;
  onGiven?: () => void;
}

export function StatementButtons({ statement, onGiven }: Props): ReactNode {
  const { act } = useActions();
  const { open } = useNavigation();
  const dialogs = useDialogs();
  const { id, question, memory } = statement;
  const isOpen = awaitsDecision(statement);

  if (memory) {
    return (
      <CommandButton command="open" onRun={() => open({ kind: 'memory', id: memory.id })}>
        Show the memory
      </CommandButton>
    );
  }

  const edit = (): void => dialogs.open(<RescueDialog id={id} onRescued={onGiven} />);
  function dismiss(): void {
    act('dismiss', { ids: [id] });
    onGiven?.();
  }
  function rescue(): void {
    // A reply such as "yes, the second" needs rewording before it can stand alone.
    if (question) return edit();
    act('rescue', { id });
    onGiven?.();
  }
  return (
    <>
      {isOpen && <DismissButton onRun={dismiss} />}
      <CommandButton
        command="rescueTo"
        title="Edit the text, and choose where it goes"
        onRun={edit}
      />
      <CommandButton
        command="rescue"
        look={isOpen ? 'primary' : 'plain'}
        title="Save it as a memory, as it was said"
        onRun={rescue}
      />
    </>
  );
}
