import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Backup, Recovery as Recovered } from '../../shared/snapshot-views.ts';
import { plural } from '../../shared/text.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { Button } from '../parts/button.tsx';
import { Radios } from '../parts/choice.tsx';
import { Failure } from '../parts/failure.tsx';
import { useToasts, type Toast } from '../parts/toast.tsx';
import { fullTime } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { backupDetail } from './describe-backup.ts';

function recoveryToast({ backup, salvaged, setAside }: Recovered): Toast {
  return {
    title: `Recovered from the backup of ${fullTime(backup.time)}`,
    details: [
      ...(salvaged > 0 ? [`${plural(salvaged, 'newer record')} could be saved too.`] : []),
      'Anything newer that could not be read is missing. A scan brings back what files and transcripts hold.',
    ],
    warnings: setAside ? [`The damaged store is kept in ${setAside}`] : [],
  };
}

/** Stands in for the whole workspace while the store is damaged. */
export function Recovery({ damage }: { damage: Error }): ReactNode {
  const { retry } = useClient();
  const { data: backups, error } = useOperation('backups', {});
  const [newest] = backups ?? [];
  const tryAgain = <Button onClick={retry}>Try again</Button>;
  return (
    <div className="placeholder recovery">
      <div role="alert">
        <h2>Memoscope cannot open its store</h2>
        <p>
          <InlineText text={damage.message} />
        </p>
      </div>
      <Failure error={error} />
      {backups && newest ? (
        <BackupChoice backups={backups} newest={newest} otherAction={tryAgain} />
      ) : (
        tryAgain
      )}
    </div>
  );
}

interface ChoiceProps {
  backups: Backup[];
  newest: Backup;
  otherAction: ReactNode;
}

function BackupChoice({ backups, newest, otherAction }: ChoiceProps): ReactNode {
  const { call, retry } = useClient();
  const toasts = useToasts();
  // Until the person picks one, core takes the newest that is sound.
  const [picked, setPicked] = useState<string>();
  const recovering = useMutation({
    mutationFn: () => call('recover', { backup: picked }),
    onSuccess(recovered) {
      toasts.show(recoveryToast(recovered));
      retry();
    },
  });
  const options = backups.map((backup) => ({
    value: backup.id,
    title: fullTime(backup.time),
    detail: backupDetail(backup),
  }));
  return (
    <>
      <Radios label="Backup" options={options} chosen={picked ?? newest.id} onChoose={setPicked} />
      <small>
        Recovery starts from this backup and adds whatever newer can still be read. The damaged
        store is set aside, not deleted.
      </small>
      <Failure error={recovering.error} />
      <div className="actions">
        {otherAction}
        <Button look="primary" disabled={recovering.isPending} onClick={() => recovering.mutate()}>
          {recovering.isPending ? 'Recovering…' : 'Recover'}
        </Button>
      </div>
    </>
  );
}
