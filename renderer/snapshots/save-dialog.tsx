import { useState, type ReactNode } from 'react';
import { useClient } from '../client/hooks.ts';
import { FormDialog } from '../parts/dialog.tsx';
import { Failure } from '../parts/failure.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useToasts } from '../parts/toast.tsx';
import { useJob } from '../parts/use-job.ts';

export function SaveSnapshotDialog(): ReactNode {
  const { call, refresh } = useClient();
  const toasts = useToasts();
  const job = useJob('The snapshot was not saved');
  const [name, setName] = useState('');

  function save(): void {
    job.run(call('saveSnapshot', { name: name.trim() }), (saved) => {
      toasts.show({ title: `Saved the snapshot “${saved.name}”` });
      refresh();
    });
  }

  return (
    <FormDialog
      title="Save a snapshot"
      submitLabel="Save"
      canSubmit={name.trim() !== '' && !job.isRunning}
      onSubmit={save}
    >
      <TextField
        label="Name"
        placeholder="Before the refactoring"
        hint="A name for this moment in all projects, to compare with or roll back to. Nothing is copied."
        value={name}
        onChange={setName}
      />
      <Failure error={job.error} />
    </FormDialog>
  );
}
