import type { ExportFormat } from '../../shared/snapshot-views.ts';
import { localMinute } from '../text/minutes.ts';

export const FORMATS: Record<ExportFormat, { title: string; detail: string; extension: string }> = {
  jsonl: {
    title: 'Archive',
    detail: 'With history, verdicts and evidence, to keep or to import elsewhere',
    extension: 'jsonl',
  },
  json: {
    title: 'JSON',
    detail: 'The memories in use and their origins, for scripts and git',
    extension: 'json',
  },
  markdown: {
    title: 'Markdown',
    detail: 'The same to read, or to use as a memory file',
    extension: 'md',
  },
  csv: { title: 'CSV', detail: 'For a spreadsheet or an audit', extension: 'csv' },
};

/** "orders-2026-03-14.jsonl" */
export function exportFileName(subject: string, format: ExportFormat): string {
  const stem = subject.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
  return `${stem}-${localMinute(new Date()).slice(0, 10)}.${FORMATS[format].extension}`;
}
