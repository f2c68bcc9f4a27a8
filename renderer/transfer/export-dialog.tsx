import { useState, type ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import { EXPORT_FORMATS, type Exported, type ExportFormat } from '../../shared/snapshot-views.ts';
import { plural, sizeOf } from '../../shared/text.ts';
import { bridge } from '../client/bridge.ts';
import { useClient } from '../client/hooks.ts';
import { Radios, Tick } from '../parts/choice.tsx';
import { FormDialog } from '../parts/dialog.tsx';
import { Failure } from '../parts/failure.tsx';
import { ProgressBar } from '../parts/progress.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useToasts, type Toast } from '../parts/toast.tsx';
import { useJob } from '../parts/use-job.ts';
import { useNavigation, useOverview } from '../shell/navigation.tsx';
import { SideField } from '../snapshots/side-field.tsx';
import { momentOf, NOW, sideOf, type SideDraft } from '../snapshots/sides.ts';
import { dotted } from '../text/format.ts';
import { exportFileName, FORMATS } from './formats.ts';
import { ScopeField } from './scope-field.tsx';
import { useCancel } from './use-cancel.ts';

const EVERYTHING = 'what:everything';
const SELECTION = 'what:selection';

interface Props {
  /** The selected memories, if any. */
  ids?: string[];
  /** The local minute that they were listed as of. */
  minute?: string;
}

function exportToast({ path, unit, count, bytes }: Exported): Toast {
  // A count of events would mean nothing to the person.
  const what = {
    event: 'the archive',
    memory: plural(count, 'memory', 'memories'),
    statement: plural(count, 'statement'),
  }[unit];
  return { title: `Exported ${what}`, details: [dotted(path, sizeOf(bytes))] };
}

export function ExportDialog({ ids, minute }: Props): ReactNode {
  const { call, refresh } = useClient();
  const { scope } = useNavigation();
  const { projects } = useOverview();
  const toasts = useToasts();
  const job = useJob('Nothing was exported');
  const cancel = useCancel();
  const [what, setWhat] = useState(ids ? SELECTION : (scope ?? EVERYTHING));
  const [when, setWhen] = useState<SideDraft>(minute ? { kind: 'time', value: minute } : NOW);
  const [format, setFormat] = useState<ExportFormat>('jsonl');
  const [wantsPersonal, setWantsPersonal] = useState(true);
  const [wantsReceipts, setWantsReceipts] = useState(false);
  const [wantsConversations, setWantsConversations] = useState(false);
  const [typedPath, setTypedPath] = useState('');

  const side = sideOf(when);
  const project = projects.find(({ id }) => id === what);
  // Receipts and conversations belong to sessions, which a selection of memories has none of.
  const offersReceipts = format === 'csv' && what !== SELECTION;
  const offersConversations = format === 'jsonl' && what !== SELECTION;
  const offersPersonal = project !== undefined && project.id !== PERSONAL;
  const name = exportFileName(project?.name ?? 'memoscope', format);

  async function start(): Promise<void> {
    const out = bridge ? await bridge.pickToSave(name) : typedPath.trim();
    if (!out) return;
    const exporting = call('export', {
      out,
      // The system's dialog has asked about replacing a file.
      sparesOtherFiles: !bridge,
      format,
      scopes: project && [project.id, ...(offersPersonal && wantsPersonal ? [PERSONAL] : [])],
      ids: what === SELECTION ? ids : undefined,
      asOf: momentOf(side),
      receipts: offersReceipts && wantsReceipts,
      conversations: offersConversations && wantsConversations,
    });
    job.run(exporting, (exported) => {
      toasts.show(exportToast(exported));
      // It may have replaced a file that is being compared.
      refresh();
    });
  }

  return (
    <FormDialog
      title="Export"
      submitLabel={bridge ? 'Export…' : 'Export'}
      canSubmit={side !== null && !job.isRunning && Boolean(bridge ?? typedPath.trim())}
      status={job.isRunning && <ProgressBar label="Exporting" />}
      onSubmit={() => void start()}
      onCancel={job.isRunning ? cancel : undefined}
    >
      <fieldset disabled={job.isRunning}>
        <Radios
          label="Format"
          options={EXPORT_FORMATS.map((value) => ({ value, ...FORMATS[value] }))}
          chosen={format}
          onChoose={setFormat}
        />
        <ScopeField label="What" value={what} onChange={setWhat}>
          {ids && (
            <option value={SELECTION}>
              {plural(ids.length, 'selected memory', 'selected memories')}
            </option>
          )}
          <option value={EVERYTHING}>Everything</option>
        </ScopeField>
        <SideField label="As of" draft={when} onChange={setWhen} />
        {offersPersonal && (
          <Tick
            label="Include personal memories"
            hint="They apply in every project. Leave them out of a file for someone else."
            isTicked={wantsPersonal}
            onChange={setWantsPersonal}
          />
        )}
        {offersConversations && (
          <Tick
            label="Include whole conversations"
            hint="Otherwise it holds only the messages that memories and receipts cite."
            isTicked={wantsConversations}
            onChange={setWantsConversations}
          />
        )}
        {offersReceipts && (
          <Tick
            label="Receipts instead of memories"
            hint="What became of each statement in each compaction."
            isTicked={wantsReceipts}
            onChange={setWantsReceipts}
          />
        )}
        {!bridge && (
          <TextField
            label="Save as"
            placeholder={`/path/to/${name}`}
            hint="The full path, on the machine where Memoscope runs. A file that is there is replaced."
            value={typedPath}
            onChange={setTypedPath}
          />
        )}
      </fieldset>
      <Failure error={job.error} />
    </FormDialog>
  );
}
