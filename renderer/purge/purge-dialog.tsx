import { useState, type ReactNode } from 'react';
import type { PurgeKind, PurgeReport } from '../../shared/snapshot-views.ts';
import { useClient, useCostlyOperation } from '../client/hooks.ts';
import { FormDialog, ReportDialog, useDialogs } from '../parts/dialog.tsx';
import { Failure } from '../parts/failure.tsx';
import { ProgressBar } from '../parts/progress.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useToasts } from '../parts/toast.tsx';
import { useJob } from '../parts/use-job.ts';
import { useSettled } from '../parts/use-settled.ts';
import { useNavigation } from '../shell/navigation.tsx';
import { OutsideFiles } from './outside-files.tsx';
import { PurgePreview } from './purge-preview.tsx';

/** The one action that asks first, since nothing is left to undo it from. */
export function PurgeDialog({ kind, id }: { kind: PurgeKind; id: string }): ReactNode {
  const { call, refresh } = useClient();
  const { scope, goTo, startOver } = useNavigation();
  const dialogs = useDialogs();
  const toasts = useToasts();
  const job = useJob('The purge did not finish');
  const [typed, setTyped] = useState('');
  const settled = useSettled(typed);
  const words = settled.split('\n').flatMap((line) => line.trim() || []);
  const input = { id, kind, words };
  const preview = useCostlyOperation('previewPurge', input, 'once');
  // The last good one stays while a word is refused, or the field would jump under the cursor.
  const [report, setReport] = useState<PurgeReport>();
  if (preview.data && preview.data !== report) setReport(preview.data);
  const isWaiting = job.isRunning || preview.isFetching;

  function finish(done: PurgeReport): void {
    if (scope === id) goTo({ scope: null });
    startOver();
    // The latest toast may quote the text too.
    toasts.close();
    refresh();
    dialogs.open(<PurgedDialog report={done} />);
  }

  return (
    <FormDialog
      title={`Purge this ${kind}`}
      submitLabel="Purge for good"
      cancelLabel={job.isRunning ? 'Close' : 'Cancel'}
      isFinal
      canSubmit={preview.isSuccess && settled === typed && !isWaiting}
      status={isWaiting && <ProgressBar label={job.isRunning ? 'Erasing' : 'Looking for copies'} />}
      onSubmit={() => job.run(call('purge', input), finish)}
    >
      {report && <PurgePreview report={report} />}
      {/* The wrapper keeps the field one line high until it is used. */}
      <div>
        <TextField
          label="Also erase these words"
          placeholder="Optional, such as the secret itself"
          hint="One a line. They are erased wherever they stand, in any memory or conversation."
          value={typed}
          onChange={setTyped}
          isMultiline
        />
      </div>
      <Failure error={preview.error ?? job.error} />
    </FormDialog>
  );
}

function PurgedDialog({ report: { kind, outside } }: { report: PurgeReport }): ReactNode {
  return (
    <ReportDialog title={`Purged the ${kind}`} isShownOnce>
      <p>It is gone from Memoscope’s store and backups.</p>
      {outside.length > 0 ? (
        <OutsideFiles files={outside} />
      ) : (
        <p className="muted">No file that Memoscope knows of still holds it.</p>
      )}
    </ReportDialog>
  );
}
