/** Brings conversations and their receipts up to date. */
import type { ScanReport } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { FileReport } from '../files/scan.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Store } from '../ledger/store.ts';
import { refreshTallies } from '../receipts/tally.ts';
import { copyTranscripts } from './copy.ts';
import { IS_COUNTED, IS_SHOWN } from './read.ts';
import { MCP_HARNESS } from './records.ts';
import { survey, type Survey } from './survey.ts';
import { transcriptProblems } from './transcripts.ts';

export async function surveyAll(context: Context, harnesses = HARNESSES): Promise<Survey[]> {
  const surveys: Survey[] = [];
  for (const harness of harnesses) surveys.push(await survey(context, harness));
  return surveys;
}

/** Each receipt follows its transcript at once, so the newest losses show while older ones are copied. */
export async function readConversations(store: Store, surveys: Survey[]): Promise<void> {
  const changed = surveys.flatMap((each) => each.changed);
  await copyTranscripts(store, changed, { onCopied: (session) => refreshTallies(store, session) });
  refreshTallies(store);
}

export function conversationReport(store: Store, files: FileReport): ScanReport {
  const count = (sql: string): number => store.value<number>(`${sql} WHERE ${IS_SHOWN}`) ?? 0;
  return {
    ...files,
    sessions: count(`SELECT total(harness <> '${MCP_HARNESS}') FROM sessions`),
    compactions: count(
      `SELECT count(DISTINCT record) FROM compactions JOIN sessions ON id = session AND ${IS_COUNTED}`,
    ),
    skippedLines: count('SELECT total(unreadable + unknown) FROM transcripts'),
    problems: [...files.problems, ...transcriptProblems(store)],
  };
}
