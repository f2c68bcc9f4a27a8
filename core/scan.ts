/** Reads everything once: memory files, their history, and conversations. */
import type { Input } from '../shared/api.ts';
import type { ScanReport } from '../shared/views.ts';
import type { Context } from './context.ts';
import { fillHistory } from './files/history.ts';
import { readProjects } from './files/scan.ts';
import { catchUp } from './hooks/catch-up.ts';
import { dropOldMemos } from './hooks/memo.ts';
import { allCheckouts } from './projects/checkouts.ts';
import { keptOut } from './projects/kept-out.ts';
import { linkOrigins } from './provenance/link.ts';
import { conversationReport, readConversations, surveyAll } from './sessions/scan.ts';
import { copyStatus } from './sessions/transcripts.ts';
import { configure } from './settings.ts';
import { keepUp } from './upkeep.ts';

export async function scan(
  context: Context,
  { folders = [], isListOnly }: Input<'scan'>,
): Promise<ScanReport> {
  const { store } = context;
  const files = await readProjects(context, folders);
  files.problems.push(...keptOut(context, { folders }));
  for (const checkout of allCheckouts(store)) await fillHistory(context, checkout);
  const surveys = await surveyAll(context);
  await catchUp(context);
  // Asking for a scan is agreeing to the copy.
  if (!isListOnly && copyStatus(store).awaitsConsent)
    configure(context, { copiesConversations: true });
  if (!isListOnly) await readConversations(store, surveys);
  dropOldMemos(store.folder);
  await linkOrigins(store);
  files.problems.push(...(await keepUp(context)).map((cause) => ({ path: store.folder, cause })));
  return conversationReport(store, files);
}
