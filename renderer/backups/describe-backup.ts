import type { Backup } from '../../shared/snapshot-views.ts';
import { sizeOf } from '../../shared/text.ts';
import { dotted } from '../text/format.ts';

const REASONS: Record<Backup['reason'], string> = {
  daily: 'Daily',
  manual: 'Made by you',
  purge: 'After a purge',
  upgrade: 'Before an upgrade',
};

export function backupDetail({ reason, bytes }: Backup): string {
  return dotted(REASONS[reason], sizeOf(bytes));
}
