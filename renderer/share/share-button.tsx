import type { ReactNode } from 'react';
import type { Memory } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function ShareButton({ memory }: { memory: Memory }): ReactNode {
  const dialogs = useDialogs();
  return (
    <CommandButton
      command="share"
      look="quiet"
      onRun={() => dialogs.open(<ShareDialog memory={memory} />)}
    />
  );
}
