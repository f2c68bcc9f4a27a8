import type { ReactNode } from 'react';
import type { Memory } from '../../shared/views.ts';
import { COMMANDS } from '../commands/catalog.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useCommand } from '../commands/registry.ts';
import { Button } from '../parts/button.tsx';
import { useVerdicts, type VerdictName } from './use-verdicts.tsx';

const SHOWN: VerdictName[] = ['restore', 'revoke', 'correct', 'approve'];

interface Props {
  memories: Memory[];
  /** For a toolbar that has its own way to approve. */
  without?: VerdictName;
  /** Something else on screen is the main action. */
  isSecondary?: boolean;
  onGiven?: () => void;
}

/** A toolbar's verdicts, with their keys. */
export function VerdictButtons({ memories, without, isSecondary, onGiven }: Props): ReactNode {
  const verdicts = useVerdicts(memories);
  function give(name: VerdictName): void {
    verdicts[name]?.();
    onGiven?.();
  }
  useCommand('revokeWithReason', () => give('revokeWithReason'), 'revokeWithReason' in verdicts);

  return SHOWN.filter((name) => name in verdicts && name !== without).map((name) => (
    <CommandButton
      key={name}
      command={name}
      look={name === 'approve' && !isSecondary ? 'primary' : 'plain'}
      onRun={() => give(name)}
    />
  ));
}

export function DismissButton({ onRun }: { onRun: () => void }): ReactNode {
  return (
    <CommandButton command="dismiss" look="quiet" onRun={onRun}>
      Dismiss
    </CommandButton>
  );
}

/** One entry's verdicts, for the pointer. The keyboard reaches them by stepping into the list. */
export function EntryVerdicts({ memory }: { memory: Memory }): ReactNode {
  const verdicts = useVerdicts([memory]);
  return (
    <div className="actions entry-verdicts">
      {SHOWN.filter((name) => name in verdicts).map((name) => (
        <Button key={name} look="quiet" tabIndex={-1} onClick={verdicts[name]}>
          {COMMANDS[name].title}
        </Button>
      ))}
    </div>
  );
}
