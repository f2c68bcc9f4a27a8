/** Reads everything once: memory files, their history, and conversations. */
import type { Input } from '../shared/api.ts';
import type { ScanReport } from '../shared/views.ts';
import type { Context } from './context.ts';
import { fillHistory } from './files/history.ts';
import { readProjects } from './files/scan.ts';
import { allCheckouts } from './projects/checkouts.ts';
import { linkOrigins } from './provenance/link.ts';
import { conversationReport, readConversations, surveyAll } from './sessions/scan.ts';

export async function scan(
  context: Context,
  { folders = [], isListOnly }: Input<'scan'>,
): Promise<ScanReport> {
  const { store } = context;
  const files = await readProjects(context, folders);
  for (const checkout of allCheckouts(store)) await fillHistory(context, checkout);
  const surveys = await surveyAll(context);
  if (!isListOnly) await readConversations(store, surveys);
  await linkOrigins(store);
  return conversationReport(store, files, surveys);
}
