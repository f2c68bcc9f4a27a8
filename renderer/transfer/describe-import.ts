import type { ImportReport } from '../../shared/snapshot-views.ts';
import { listOf, plural } from '../../shared/text.ts';
import type { Toast } from '../parts/toast.tsx';

/** "3 new memories and more history for 1 that you have" */
export function gainsOf({ added, updated, events }: ImportReport): string {
  const gains = [
    added > 0 && plural(added, 'new memory', 'new memories'),
    updated > 0 && `more history for ${plural(updated, 'memory', 'memories')}`,
  ].filter((gain) => gain !== false);
  if (gains.length > 0) return listOf(gains);
  return events > 0 ? 'records, but no new memories' : 'nothing new';
}

export function trustConsequence({ verdicts, purges }: ImportReport, isTrusted: boolean): string {
  const decisions = listOf(
    [verdicts > 0 && plural(verdicts, 'verdict'), purges > 0 && plural(purges, 'purge')].filter(
      (part) => part !== false,
    ),
  );
  if (!isTrusted) {
    return `Unticked, its memories arrive unreviewed${decisions && `, without its ${decisions}`}.`;
  }
  if (!decisions) return 'Its verdicts would count as yours. It has no new ones.';
  const erasing = purges > 0 ? ' What it purged is erased here too, for good.' : '';
  return `Its ${decisions} will count as yours.${erasing}`;
}

export function importToast(report: ImportReport): Toast {
  return { title: `Imported ${gainsOf(report)}`, details: report.notes };
}
