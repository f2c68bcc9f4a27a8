/** Keeps conversations, receipts and origins up to date for as long as the app is open. */
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { firstMissing } from '../disk.ts';
import type { Harness } from '../harnesses/harness.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { catchUp } from '../hooks/catch-up.ts';
import { dropOldMemos } from '../hooks/memo.ts';
import { spoolFolder } from '../hooks/spool.ts';
import { linkOrigins } from '../provenance/link.ts';
import { savedMarker } from '../receipts/saved.ts';
import { indexHistory } from '../sessions/history.ts';
import { readConversations, surveyAll } from '../sessions/scan.ts';
import { survey, type Survey } from '../sessions/survey.ts';
import { mayCopy } from '../sessions/transcripts.ts';
import { folderWatcher } from './folder-watcher.ts';

/** A harness writes a turn as several lines in quick succession. */
const SETTLE_MS = 100;

/** A reader holds back a row that may yet be updated in place, and no event says that it was not. */
const SECOND_LOOK_MS = 3500;

export interface LiveConversations {
  /** Lists the transcripts, and starts copying what is new without waiting for it. */
  scan(): Promise<void>;
  /** A memory changed, which may have an origin or make a loss good. */
  storeChanged(): void;
  close(): Promise<unknown>;
}

export function startLiveConversations(
  context: Context,
  onProblem: (message: string) => void,
): LiveConversations {
  const { store } = context;
  const spool = spoolFolder(store.folder);
  mkdirSync(spool, { recursive: true, mode: 0o700 });
  const markSaved = savedMarker(store);
  /** The paths that matter to each harness: its folders, and the first missing one on the way to each. */
  const watched = new Map<Harness, { folders: Set<string>; awaited: Set<string> }>();
  const due = new Set<Harness>();
  const secondLooks = new Map<Harness, NodeJS.Timeout>();
  let state: 'idle' | 'running' | 'wanted' | 'closed' = 'idle';

  const watcher = folderWatcher(
    (folder, name) => {
      if (folder === spool) request();
      for (const [harness, { folders, awaited }] of watched)
        if ((folders.has(folder) && !name.endsWith('-shm')) || awaited.has(join(folder, name))) {
          request(harness);
          lookAgain(harness);
        }
    },
    (error) =>
      onProblem(
        `Some conversations cannot be watched, so they show only after a rescan: ${messageOf(error)}`,
      ),
  );

  async function look(harness: Harness): Promise<Survey> {
    const found = await survey(context, harness);
    const awaited = new Set(found.folders.flatMap((folder) => firstMissing(folder) ?? []));
    const folders = new Set(found.folders.filter((folder) => firstMissing(folder) === undefined));
    watched.set(harness, { folders, awaited });
    const all = [...watched.values()].flatMap((each) => [
      ...each.folders,
      ...Array.from(each.awaited, dirname),
    ]);
    // Whatever was written between the listing and the watch would otherwise go unseen.
    if ((await watcher.set([spool, ...all])).length > 0) request(harness);
    return found;
  }

  async function update(): Promise<void> {
    await catchUp(context);
    const surveys: Survey[] = [];
    const harnesses = [...due];
    due.clear();
    for (const harness of harnesses) surveys.push(await look(harness));
    if (surveys.length > 0 && mayCopy(store)) await readConversations(store, surveys);
    await linkOrigins(store);
    await markSaved();
    await indexHistory(store);
  }

  function lookAgain(harness: Harness): void {
    clearTimeout(secondLooks.get(harness));
    secondLooks.set(harness, setTimeout(() => request(harness), SECOND_LOOK_MS).unref());
  }

  function request(harness?: Harness): void {
    if (harness) due.add(harness);
    if (state === 'running') state = 'wanted';
    if (state === 'idle') void run();
  }

  async function run(): Promise<void> {
    state = 'wanted';
    while (state === 'wanted') {
      await sleep(SETTLE_MS);
      if (isClosed()) return;
      state = 'running';
      await update().catch((error: unknown) =>
        onProblem(`Conversations could not be copied: ${messageOf(error)}`),
      );
      if (state === 'running') state = 'idle';
    }
  }
  const isClosed = (): boolean => state === 'closed';

  return {
    async scan() {
      await surveyAll(context);
      dropOldMemos(store.folder);
      HARNESSES.forEach(request);
    },
    storeChanged: () => request(),
    close() {
      state = 'closed';
      return watcher.close();
    },
  };
}
