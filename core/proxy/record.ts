import { append } from '../ledger/commit.ts';
import type { Store } from '../ledger/store.ts';
import { withTexts } from '../ledger/texts.ts';
import { isPurgedProject, isPurgedSession } from '../purging/purged.ts';
import { memoryFileNames } from '../sessions/copy.ts';
import { keeper } from '../sessions/keep.ts';
import { pack } from '../sessions/passage.ts';
import type { SessionRecord } from '../sessions/records.ts';
import { readSettings } from '../settings.ts';
import { journalFor, type Journal } from './threads/advance.ts';
import type { Thread } from './threads/thread.ts';

export function isOfUnreadProject(store: Store, { scope }: Thread): boolean {
  return isPurgedProject(store, scope) || readSettings(store).leftOut.includes(scope);
}

export function withoutCredentials(text: string, credentials: string[]): string {
  return credentials.reduce((rest, credential) => rest.replaceAll(credential, '[redacted]'), text);
}

/** Moves a thread on and stores the records of that. If the store refuses, the next request makes up for it. */
export async function moveOn(
  store: Store,
  thread: Thread,
  credentials: string[],
  move: (journal: Journal) => void,
): Promise<SessionRecord[]> {
  const earlier = { before: undefined, given: undefined, ...thread };
  const journal = journalFor(thread);
  try {
    move(journal);
    await storeRecords(store, thread, journal.records, credentials);
    return journal.records;
  } catch (error) {
    Object.assign(thread, earlier);
    throw error;
  }
}

/** Shortens, redacts and stores the records as a hook's sightings are. */
async function storeRecords(
  store: Store,
  thread: Thread,
  seen: SessionRecord[],
  credentials: string[],
): Promise<void> {
  if (seen.length === 0 || isPurgedSession(store, thread.session)) return;
  const { scope, harness, nativeId, parent, time } = thread;
  const facts = { nativeId, parent };
  const records = withTexts(seen, (text) => withoutCredentials(text, credentials));
  await keeper(memoryFileNames(store), []).keep(facts, records);
  for (const passage of pack({ scope, harness, facts, start: -1, time }, records))
    store.writeUnsynced(() => append(store, passage));
}
