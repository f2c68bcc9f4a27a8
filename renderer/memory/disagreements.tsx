/** Where an agent or a file says something other than what the person decided. */
import type { ReactNode } from 'react';
import { actorLabel } from '../../shared/model.ts';
import type { FieldChange, HeldWrite, MemoryDetail, Placement } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Button } from '../parts/button.tsx';
import { Callout } from '../parts/callout.tsx';
import { shortTime } from '../text/format.ts';
import { Changes, SideBySide } from '../text/word-diff.tsx';
import { fileLabel } from '../verdicts/describe-outcome.ts';
import { seenOf, useActions } from '../verdicts/use-actions.tsx';
import { editsBetween, withChanges } from './content.ts';

export function Disagreements({ memory }: { memory: MemoryDetail }): ReactNode {
  const diverged = memory.placements.find((placement) => placement.isDiverged);
  if (memory.held.length > 0) return <HeldWrites memory={memory} />;
  if (diverged) return <Divergence memory={memory} placement={diverged} />;
  if (memory.unreviewedChanges.every((change) => change.before === null)) return null;
  return (
    <Callout
      tone="warning"
      title={`Changed since you ${memory.isChangedSinceApproval ? 'approved it' : 'last looked'}`}
    >
      <Changes changes={memory.unreviewedChanges} />
    </Callout>
  );
}

/** Against a revocation the person's side is no text at all, and the other side is all of it. */
function againstVerdict(memory: MemoryDetail, changes: FieldChange[]): FieldChange[] {
  if (memory.status !== 'revoked') return changes;
  return [
    { field: 'text', before: null, after: withChanges(memory, changes, memory.textField).text },
  ];
}

function mineLabel({ status }: MemoryDetail): string {
  return status === 'revoked' ? 'Yours: revoked' : 'Yours';
}

function KeepMine({ memory }: { memory: MemoryDetail }): ReactNode {
  const { act } = useActions();
  const ids = [memory.id];
  const keep = (): void => (memory.isDiverged ? act('reapply', { ids }) : act('dismiss', { ids }));
  return (
    <CommandButton command="dismiss" look="primary" onRun={keep}>
      {memory.isDiverged ? 'Keep mine and fix the file' : 'Keep mine'}
    </CommandButton>
  );
}

function HeldWrites({ memory }: { memory: MemoryDetail }): ReactNode {
  const { act } = useActions();
  const writes = memory.held.toSorted(
    (one, other) => Date.parse(other.time) - Date.parse(one.time),
  );
  const take = (write: HeldWrite): void => act('accept', { id: memory.id, held: write.id });

  return writes.map((write, index) => {
    const who = write.actor.kind === 'unknown' ? 'Someone' : actorLabel(write.actor);
    const what =
      write.cause === 'revoked' ? 'wrote what you revoked' : 'wrote against your correction';
    const actions =
      index === 0 ? (
        <>
          <KeepMine memory={memory} />
          <CommandButton command="takeTheirs" onRun={() => take(write)} />
        </>
      ) : (
        <Button onClick={() => take(write)}>Take this one</Button>
      );
    return (
      <Callout
        key={write.id}
        tone="warning"
        title={`${who} ${what}${write.path ? ` in ${write.path}` : ''} · ${shortTime(write.time)}`}
        actions={actions}
      >
        <SideBySide
          labels={[mineLabel(memory), 'Theirs']}
          changes={againstVerdict(memory, write.changes)}
        />
        {index === 0 && (
          <p className="muted">
            {memory.isDiverged
              ? 'Your verdict stands, but agents that load the file read theirs.'
              : 'Your verdict stands. Theirs is on record and is not served.'}
          </p>
        )}
      </Callout>
    );
  });
}

/** A file that kept or regained the old text without any write being held, as when it was skipped. */
function Divergence({
  memory,
  placement,
}: {
  memory: MemoryDetail;
  placement: Placement;
}): ReactNode {
  const { act } = useActions();
  const { id, textField } = memory;

  function takeTheirs(): void {
    if (memory.status === 'revoked') return act('restore', { ids: [id] });
    const theirs = withChanges(memory, placement.differences, textField);
    act('correct', { id, seen: seenOf([memory]), ...editsBetween(memory, theirs, textField) });
  }

  const actions = (
    <>
      <KeepMine memory={memory} />
      <CommandButton command="takeTheirs" onRun={takeTheirs}>
        Take the file’s
      </CommandButton>
    </>
  );
  return (
    <Callout
      tone="warning"
      title={`${fileLabel(placement)} disagrees with your verdict`}
      actions={actions}
    >
      <SideBySide
        labels={[mineLabel(memory), 'In the file']}
        changes={againstVerdict(memory, placement.differences)}
      />
    </Callout>
  );
}
