import type { Backup } from '../../shared/snapshot-views.ts';
import { sizeOf } from '../../shared/text.ts';
import { dotted } from '../text/format.ts';

export function backupDetail({ reason, bytes }: Backup): string {
  return dotted(reason === 'upgrade' && 'Before an upgrade', sizeOf(bytes));
}
