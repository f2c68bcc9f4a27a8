import { useState, type ReactNode } from 'react';
import type { Input } from '../../shared/api.ts';
import type { ReversalPlan } from '../../shared/snapshot-views.ts';
import { plural, withCommas } from '../../shared/text.ts';
import { hasCode } from '../client/client.ts';
import { useClient, useCostlyOperation } from '../client/hooks.ts';
import { Badge } from '../parts/badge.tsx';
import { FormDialog } from '../parts/dialog.tsx';
import { Failure } from '../parts/failure.tsx';
import { ProgressBar } from '../parts/progress.tsx';
import { useJob } from '../parts/use-job.ts';
import { PlanPreview } from '../verdicts/plan-preview.tsx';
import { SecretWarning } from '../verdicts/refusals.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { DifferenceText } from './difference.tsx';

const PREVIEWS = { rollBack: 'previewRollBack', revokeSession: 'previewRevokeSession' } as const;

const EFFECTS = {
  revoke: <Badge tone="bad">Revoke</Badge>,
  revert: <Badge tone="warning">Change back</Badge>,
  restore: <Badge tone="good">Restore</Badge>,
};

interface Props {
  title: string;
  submitLabel: string;
  /** Says why the plan is empty. */
  nothingToDo: string;
  reversal:
    | { name: 'rollBack'; input: Input<'rollBack'> }
    | { name: 'revokeSession'; input: Input<'revokeSession'> };
}

/** Takes back many writes as one action: all since a moment, or all that one session made. */
export function ReversalDialog({ title, submitLabel, nothingToDo, reversal }: Props): ReactNode {
  const { call } = useClient();
  const { announce } = useActions();
  const job = useJob('Nothing was changed');
  const [skipFiles, setSkipFiles] = useState<string[]>([]);
  const input = { ...reversal.input, skipFiles };
  const preview = useCostlyOperation(PREVIEWS[reversal.name], input, 'resting');
  const plan = preview.error ? undefined : preview.data;
  const isSecretRefused = hasCode(job.error, 'secret');
  const dropSecret = plan?.dropsSecret === true || isSecretRefused;
  const isWaiting = job.isRunning || preview.isPending;

  return (
    <FormDialog
      title={title}
      submitLabel={dropSecret ? `${submitLabel} and remove the secret` : submitLabel}
      cancelLabel={job.isRunning ? 'Close' : 'Cancel'}
      canSubmit={Boolean(plan?.total) && !isWaiting}
      status={isWaiting && <ProgressBar label="Working" />}
      onSubmit={() => job.run(call(reversal.name, { ...input, dropSecret }), announce)}
    >
      <Failure error={preview.error ?? (!isSecretRefused && job.error)} />
      {dropSecret && <SecretWarning />}
      {plan?.total === 0 && <p className="muted">{nothingToDo}</p>}
      {plan && plan.total > 0 && <PlannedMemories plan={plan} />}
      {plan && <PlanPreview files={plan.files} skipFiles={skipFiles} onSkip={setSkipFiles} />}
    </FormDialog>
  );
}

function PlannedMemories({ plan: { memories, total } }: { plan: ReversalPlan }): ReactNode {
  return (
    <>
      <p className="muted">
        This changes {plural(total, 'memory', 'memories')}. The history stays, and you can undo it.
      </p>
      <ul className="boxed planned" tabIndex={0} aria-label="Memories that change">
        {memories.map((memory) => (
          <li key={memory.id}>
            {EFFECTS[memory.effect]}
            <div>
              <DifferenceText memory={memory} isDiff={memory.effect === 'revert'} />
            </div>
          </li>
        ))}
        {total > memories.length && (
          <li className="muted">and {withCommas(total - memories.length)} more</li>
        )}
      </ul>
    </>
  );
}
