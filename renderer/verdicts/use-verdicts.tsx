import { isInUse } from '../../shared/model.ts';
import type { Memory } from '../../shared/views.ts';
import { useDialogs } from '../parts/dialog.tsx';
import { CorrectDialog } from './correct-dialog.tsx';
import { RevokeDialog } from './revoke-dialog.tsx';
import { targetOf, useActions } from './use-actions.tsx';

export type VerdictName = 'approve' | 'correct' | 'revoke' | 'revokeWithReason' | 'restore';

/** The verdicts that make sense for some memories. Each skips the ones that it does not apply to. */
export function useVerdicts(memories: Memory[]): Partial<Record<VerdictName, () => void>> {
  const { act } = useActions();
  const dialogs = useDialogs();

  const unreviewed = memories.filter(({ status }) => status === 'unreviewed');
  const gone = memories.filter((memory) => !isInUse(memory) || memory.isMissingFromAFile);
  const standing = memories.filter(({ status }) => status !== 'revoked');
  const [only] = memories.length === 1 ? memories.filter(isInUse) : [];

  return {
    ...(unreviewed.length > 0 && { approve: () => act('approve', targetOf(unreviewed)) }),
    ...(only && { correct: () => dialogs.open(<CorrectDialog memory={only} />) }),
    ...(standing.length > 0 && {
      revoke: () => act('revoke', targetOf(standing)),
      revokeWithReason: () => dialogs.open(<RevokeDialog memories={standing} />),
    }),
    ...(gone.length > 0 && { restore: () => act('restore', { ids: targetOf(gone).ids }) }),
  };
}
