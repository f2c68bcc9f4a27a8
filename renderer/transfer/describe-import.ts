import type { ImportReport } from '../../shared/snapshot-views.ts';
import { listOf, plural } from '../../shared/text.ts';
import type { Toast } from '../parts/toast.tsx';

/** "3 new memories and more history for 1 memory" */
export function gainsOf({ added, updated, events }: ImportReport): string {
  const gains = [
    added > 0 && plural(added, 'new memory', 'new memories'),
    updated > 0 && `more history for ${plural(updated, 'memory', 'memories')}`,
  ].filter((gain) => gain !== false);
  if (gains.length > 0) return listOf(gains);
  return events > 0 ? 'records, but no new memories' : 'nothing new';
}

export function trustConsequence({ verdicts, purges }: ImportReport): string {
  const counted = verdicts > 0 ? plural(verdicts, 'verdict') : 'verdicts';
  const erasing =
    purges > 0 ? ` Its ${plural(purges, 'purge')} will erase here too, for good.` : '';
  return `Its ${counted} will count as yours, and its conversations come along.${erasing}`;
}

/** `housing` is the folder that was chosen for one of the archive's projects. */
export function importToast(report: ImportReport, housing?: { id: string; folder: string }): Toast {
  const toast = { title: `Imported ${gainsOf(report)}`, details: report.notes };
  const project = report.scopes.find(({ id }) => id === housing?.id);
  if (!housing || !project) return toast;
  if (project.hasFolder)
    return {
      ...toast,
      details: [`The folder of ${project.name} is now ${housing.folder}`, ...report.notes],
    };
  const warning =
    `${project.name} still has no folder. The folder must have the same name, and no memories ` +
    'here yet. For a git clone, use Add folder.';
  return { ...toast, warnings: [warning] };
}
