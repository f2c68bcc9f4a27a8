import type { ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import type { FileDetail, MemoryFile } from '../../shared/views.ts';
import { useClient } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useToasts } from '../parts/toast.tsx';
import { targetOf, useActions } from '../verdicts/use-actions.tsx';

interface Props {
  /** Where the entries are on screen, exactly those versions are approved. */
  files: (MemoryFile | FileDetail)[];
  onGiven?: () => void;
}

/** Approves every unreviewed entry of some files, as one action. */
export function ApproveFiles({ files, onGiven }: Props): ReactNode {
  const { call } = useClient();
  const { act } = useActions();
  const toasts = useToasts();
  const count = files.reduce((sum, file) => sum + file.unreviewedCount, 0);

  async function approve(): Promise<void> {
    const details = await Promise.all(
      files.map(async (file) => ('entries' in file ? file : call('file', { id: file.id }))),
    );
    const memories = details.flatMap((file) => file.entries.map((entry) => entry.memory));
    act('approve', targetOf(memories.filter((memory) => memory.status === 'unreviewed')));
    onGiven?.();
  }

  if (count === 0) return null;
  return (
    <CommandButton
      command="approve"
      look="primary"
      onRun={() =>
        void approve().catch((error: unknown) => toasts.showError('Nothing was changed', error))
      }
    >
      Approve {plural(count, 'entry', 'entries')}
    </CommandButton>
  );
}
