import type { Input, OperationName, Outputs } from '../../shared/api.ts';
import { excerpt } from '../../shared/text.ts';
import type { Memory, Outcome } from '../../shared/views.ts';
import { hasCode } from '../client/client.ts';
import { useClient } from '../client/hooks.ts';
import { useDialogs } from '../parts/dialog.tsx';
import { useToasts, type Toast } from '../parts/toast.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { describeOutcome } from './describe-outcome.ts';
import { ConflictDialog, SecretDialog } from './refusals.tsx';

/** The operations that undo can take back. */
type ActionName = Exclude<
  { [Name in OperationName]: Outputs[Name] extends Outcome ? Name : never }[OperationName],
  'undo'
>;

interface Actions {
  /**
   * Runs an action and tells the person how it went, also when it fails. `storeReach` is said of a
   * result that is in no file.
   */
  act: <Name extends ActionName>(name: Name, input: Input<Name>, storeReach?: string) => void;
  /** For a caller that runs the action itself, to show failures in its own way. */
  announce: (outcome: Outcome, options?: { storeReach?: string }) => void;
  undo: (input: Input<'undo'>) => void;
}

/** Names the versions on screen, so that a verdict fails rather than cover unseen text. */
export function seenOf(memories: Memory[]): Record<string, string> {
  return Object.fromEntries(memories.map((memory) => [memory.id, memory.version]));
}

export function targetOf(memories: Memory[]): { ids: string[]; seen: Record<string, string> } {
  const seen = seenOf(memories);
  return { ids: Object.keys(seen), seen };
}

export function useActions(): Actions {
  const { call, refresh } = useClient();
  const { open } = useNavigation();
  const toasts = useToasts();
  const dialogs = useDialogs();

  function announce(outcome: Outcome, { storeReach = '', canUndo = true } = {}): void {
    const {
      action,
      summary,
      stillSaidIn: [twin],
    } = outcome;
    const actions: Toast['actions'] = [];
    if (twin) actions.push({ label: 'Show', run: () => open({ kind: 'memory', id: twin.id }) });
    if (action && canUndo) actions.push({ label: 'Undo', chord: 'u', run: () => undo({ action }) });
    const { details, warnings } = describeOutcome(outcome);
    if (outcome.warning !== undefined) warnings.push(outcome.warning);
    const [only, another] = outcome.memories;
    if (only && !another) details.unshift(`“${excerpt(only.name ?? only.text, 70)}”`);
    if (storeReach && outcome.memories.every(({ file }) => !file)) details.push(storeReach);
    toasts.show({ title: summary, details, warnings, actions });
    refresh();
  }

  function undo(input: Input<'undo'>): void {
    call('undo', input).then(
      (outcome) => announce(outcome, { canUndo: false }),
      (error: unknown) => {
        if (!hasCode(error, 'conflict')) return toasts.showError('Nothing was undone', error);
        const run = (): void => undo({ ...input, keepFiles: true });
        toasts.show({
          title: 'The file is in the way',
          warnings: [error.message],
          actions: [{ label: 'Undo, but keep the files', run }],
        });
      },
    );
  }

  const act: Actions['act'] = (name, input, storeReach) => {
    call(name, input).then(
      (outcome) => announce(outcome, { storeReach }),
      (error: unknown) => {
        if (hasCode(error, 'secret')) {
          dialogs.open(<SecretDialog onAgree={() => act(name, { ...input, dropSecret: true })} />);
        } else if (hasCode(error, 'conflict') && error.conflict) {
          refresh();
          dialogs.open(<ConflictDialog conflict={error.conflict} />);
        } else {
          toasts.showError('Nothing was changed', error);
        }
      },
    );
  };

  return { act, announce, undo };
}
