import { useState, type ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import type { PastImport } from '../../shared/snapshot-views.ts';
import { useClient, useCostlyOperation } from '../client/hooks.ts';
import { Radios, Tick } from '../parts/choice.tsx';
import { FormDialog } from '../parts/dialog.tsx';
import { Failure } from '../parts/failure.tsx';
import { PathField } from '../parts/path-field.tsx';
import { ProgressBar } from '../parts/progress.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useToasts } from '../parts/toast.tsx';
import { useJob } from '../parts/use-job.ts';
import { useSettled } from '../parts/use-settled.ts';
import { useNavigation } from '../shell/navigation.tsx';
import { importToast, trustConsequence } from './describe-import.ts';
import { ImportPreview } from './import-preview.tsx';
import { homelessProject, ProjectFolder } from './project-folder.tsx';
import { ScopeField } from './scope-field.tsx';
import { useCancel } from './use-cancel.ts';

type Origin = 'path' | 'text';

const ORIGINS: { value: Origin; title: string; detail: string }[] = [
  {
    value: 'path',
    title: 'A file or folder',
    detail: 'A Memoscope archive, or from Neotoma, server-memory or Letta',
  },
  { value: 'text', title: 'Pasted lines', detail: 'Such as ChatGPT’s saved memories' },
];

/** `unfinished` opens it with the choices of an import that stopped halfway. */
export function ImportDialog({ unfinished }: { unfinished?: PastImport }): ReactNode {
  const { call, refresh } = useClient();
  const navigation = useNavigation();
  const toasts = useToasts();
  const job = useJob('The import did not finish');
  const cancel = useCancel();
  const [origin, setOrigin] = useState<Origin>(unfinished?.path === null ? 'text' : 'path');
  const [path, setPath] = useState(unfinished?.path ?? '');
  const [typed, setTyped] = useState('');
  const [scope, setScope] = useState((unfinished ?? navigation).scope ?? PERSONAL);
  const [trust, setTrust] = useState(unfinished?.trust ?? false);
  const [folder, setFolder] = useState('');

  const text = useSettled(typed);
  const source = origin === 'path' ? path && { path, trust } : text.trim() && { text };
  const input = source ? { ...source, scope } : null;
  const preview = useCostlyOperation('previewImport', input, 'once');
  const report = preview.error ? undefined : preview.data;
  const isReading = preview.isFetching || text !== typed;
  const homeless = homelessProject(report);
  const housing = homeless && folder ? { id: homeless.id, folder } : undefined;
  // An import that stopped after its last write has nothing new, and still has to be finished.
  const hasWork =
    report !== undefined &&
    (report.events > 0 || unfinished !== undefined || housing !== undefined);

  function choosePath(chosen: string): void {
    if (chosen === path) return;
    // Trust and the folder were given for one file.
    setTrust(false);
    setFolder('');
    setPath(chosen);
  }

  function start(): void {
    if (!input) return;
    job.run(call('import', { ...input, folder: housing?.folder }).finally(refresh), (done) => {
      if (trust && done.purges > 0) navigation.startOver();
      toasts.show(importToast(done, housing));
      // A folder is watched from its first scan. Whatever stops that also shows in the sidebar.
      if (housing) call('scan', {}).catch(() => undefined);
    });
  }

  return (
    <FormDialog
      title={unfinished ? 'Finish the import' : 'Import'}
      submitLabel={unfinished ? 'Finish' : 'Import'}
      canSubmit={hasWork && !isReading && !job.isRunning}
      isFinal={trust && Boolean(report?.purges)}
      status={
        (job.isRunning || preview.isFetching) && (
          <ProgressBar label={job.isRunning ? 'Importing' : 'Reading'} />
        )
      }
      onSubmit={start}
      onCancel={job.isRunning || preview.isFetching ? cancel : undefined}
    >
      <fieldset disabled={job.isRunning}>
        {!unfinished && (
          <Radios label="From" options={ORIGINS} chosen={origin} onChoose={setOrigin} />
        )}
        {origin === 'path' ? (
          <PathField label="File or folder" path={path} takesFolders onChange={choosePath} />
        ) : (
          <TextField
            label={unfinished ? 'The same lines again' : 'One memory a line'}
            value={typed}
            onChange={setTyped}
            isMultiline
          />
        )}
        {(report ? !report.isArchive : origin === 'text') && (
          <ScopeField label="Into" value={scope} onChange={setScope} />
        )}
        <Failure error={preview.error ?? job.error} />
        {report && <ImportPreview report={report} />}
        {homeless && (
          <ProjectFolder key={path} project={homeless} folder={folder} onChange={setFolder} />
        )}
        {report?.isArchive && (
          <Tick
            label="This archive is my own"
            hint={trustConsequence(report)}
            isTicked={trust}
            onChange={setTrust}
          />
        )}
      </fieldset>
      <small>An import changes neither its source nor your memory files.</small>
    </FormDialog>
  );
}
