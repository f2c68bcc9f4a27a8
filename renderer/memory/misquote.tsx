import type { ReactNode } from 'react';
import type { MemoryDetail } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Callout } from '../parts/callout.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { DifferenceSentence } from '../statement/difference-sentence.tsx';
import { CorrectDialog } from '../verdicts/correct-dialog.tsx';

/** For a memory that an agent wrote down differently from how the person said it. */
export function Misquote({ memory }: { memory: MemoryDetail }): ReactNode {
  const dialogs = useDialogs();
  const { differs } = memory.provenance;
  if (!differs) return null;

  const start = { text: differs.statement, fields: memory.fields };
  const correct = (): void => dialogs.open(<CorrectDialog memory={memory} start={start} />);
  return (
    <Callout
      tone="warning"
      title={
        <span className="misquote">
          <DifferenceSentence difference={differs} speaker="You" writer="The agent" />
        </span>
      }
      actions={<CommandButton command="takeMyWords" look="primary" onRun={correct} />}
    />
  );
}
