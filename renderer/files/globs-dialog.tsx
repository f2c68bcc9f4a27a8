import { useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { Callout } from '../parts/callout.tsx';
import { Dialog, FormDialog, useDialogs } from '../parts/dialog.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useScan } from '../shell/use-scan.ts';

const TITLE = 'Read more files';

/** The person's own patterns for memory files. */
export function GlobsDialog(): ReactNode {
  const request = useOperation('settings', {});
  if (request.data) return <GlobsForm saved={request.data.globs} />;
  return (
    <Dialog label={TITLE}>
      <Unanswered request={request} />
    </Dialog>
  );
}

function GlobsForm({ saved }: { saved: string[] }): ReactNode {
  const { call, refresh } = useClient();
  const { close } = useDialogs();
  const scan = useScan();
  const [text, setText] = useState(saved.join('\n'));
  const [failure, setFailure] = useState<string | null>(null);

  async function save(): Promise<void> {
    await call('configure', { globs: text.split('\n').flatMap((line) => line.trim() || []) });
    close();
    refresh();
    await scan();
  }

  return (
    <FormDialog
      title={TITLE}
      submitLabel="Save and scan"
      onSubmit={() => void save().catch((error: unknown) => setFailure(messageOf(error)))}
    >
      <TextField
        label="Patterns"
        placeholder="docs/decisions/*.md"
        hint="One glob a line, from each project’s root. These are read besides the files that Memoscope knows."
        value={text}
        onChange={setText}
        isMultiline
      />
      {failure && <Callout tone="bad" title={failure} isAlert />}
    </FormDialog>
  );
}
