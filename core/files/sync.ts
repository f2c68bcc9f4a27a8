/** Brings the ledger up to date with one checkout's files. Any number of processes may do it at once. */
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../context.ts';
import { discover, type Discovery } from '../discovery/discover.ts';
import { isFolder } from '../disk.ts';
import { isCheckoutRoot } from '../git/layout.ts';
import { commit, finishBacklog } from '../ledger/commit.ts';
import type { Intent, Outcome } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import { eventById } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { allCheckouts, checkoutById, type Checkout } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { withoutPurged, withoutPurgedFiles } from '../purging/entries.ts';
import { isPurgedProject } from '../purging/purged.ts';
import { readCauses } from './causes.ts';
import { fileEvents } from './file-events.ts';
import { removeLeftovers } from './leftovers.ts';
import {
  entriesOfFile,
  filesOfCheckout,
  forgetFile,
  prepareSnapshot,
  saveFile,
  type FileRecord,
} from './records.ts';
import { track, type FileChange } from './track.ts';

export interface SyncOptions {
  /** Search every folder, not only those where memory files are known or expected. */
  isFull?: boolean;
  /** This process's own write-backs, by intent: whether each reached its file. */
  finished?: Map<string, boolean>;
  /** Called once a new reading of the files is saved, while its events may still be in the backlog. */
  onSaved?: () => void;
}

/** By now the process that recorded an intent has either written the file or died. */
const INTENT_LIFETIME_MS = 30_000;

export async function syncCheckout(
  context: Context,
  id: string,
  options: SyncOptions = {},
): Promise<Discovery> {
  const { root } = checkoutById(context.store, id) ?? {};
  if (root !== undefined && isCheckoutRoot(root)) {
    // The folder may hold another repository by now, whose files and callers are not this project's.
    const there = await registerCheckout(context, root);
    if (context.checkout?.id === id) context.checkout = there;
  }
  for (;;) {
    const checkout = checkoutById(context.store, id);
    if (!checkout) throw new Error(`Checkout ${id} is not registered.`);
    if (isPurgedProject(context.store, checkout.project))
      return { files: [], folders: [], repositories: [], isCutShort: false };
    // After reading the revision, so that all that the revision stands for is in the ledger.
    await finishBacklog(context.store);
    const discovery = await attempt(context, checkout, options);
    if (discovery) return discovery;
  }
}

/** Those of the scopes, or all. */
export async function syncCheckouts(context: Context, scopes?: string[]): Promise<void> {
  for (const { id, project } of allCheckouts(context.store))
    if (scopes?.includes(project) ?? true) await syncCheckout(context, id);
}

/** Gives undefined if another process recorded a reading first. */
async function attempt(
  context: Context,
  checkout: Checkout,
  { isFull = false, finished, onSaved }: SyncOptions,
): Promise<Discovery | undefined> {
  const { store } = context;
  const startedAt = Date.now();
  const isWalk = isFull || checkout.walkedAt === null;
  const known = filesOfCheckout(store, checkout.id);
  const discovery = withoutPurgedFiles(
    store,
    checkout.project,
    await discover(context, checkout, known, isWalk),
  );

  const intents = openIntents(store, checkout);
  const outcomes = intents.flatMap((intent) => outcomeOf(intent, discovery, finished) ?? []);
  for (const intent of intents) {
    const path = known.find((file) => file.path === intent.path)?.realPath;
    const isOver = outcomes.some((outcome) => outcome.intent === intent.id);
    if (path && isOver && !finished?.has(intent.id)) removeLeftovers(path, intent);
  }
  const changes = changesIn(store, checkout, known, discovery, intents, finished);
  const records = discovery.files.map(({ record }) => record);
  const knownById = new Map(known.map((file) => [file.id, file]));
  const updated = records.filter((record) => !isDeepStrictEqual(record, knownById.get(record.id)));
  const vanished = known.filter(({ id }) => !records.some((record) => record.id === id));
  if (checkout.walkedAt !== null && updated.length + vanished.length + outcomes.length === 0) {
    const sql = 'UPDATE checkouts SET walked_at = ? WHERE id = ? AND revision = ?';
    if (isWalk)
      store.writeUnsynced(() => store.run(sql, startedAt, checkout.id, checkout.revision));
    return discovery;
  }

  const needsGit =
    changes.some(({ isOnlyWriteBack }) => !isOnlyWriteBack) || checkout.walkedAt === null;
  const { causeOf, reflogTop } = needsGit
    ? await readCauses(
        context,
        checkout,
        changes.map(({ file }) => file),
      )
    : { causeOf: () => ({ via: 'switch' as const }), reflogTop: checkout.reflogTop };
  const tracked = store.read(() => track(store, checkout, changes));
  const events = store.read(() => fileEvents(store, checkout, tracked, causeOf));
  const snapshots = tracked.map(({ file, entries }) =>
    prepareSnapshot(
      store,
      file.id,
      entries.map(({ entry }) => entry),
    ),
  );

  const isRecorded = await commit(store, [...events, ...outcomes], () => {
    const isLatest =
      store.run(
        `UPDATE checkouts SET revision = revision + 1, first_read_at = coalesce(first_read_at, ?),
         walked_at = ?, reflog_top = ? WHERE id = ? AND revision = ?`,
        Date.now(),
        isWalk ? startedAt : checkout.walkedAt,
        reflogTop,
        checkout.id,
        checkout.revision,
      ).changes > 0;
    if (!isLatest) return false;
    for (const record of updated) saveFile(store, record);
    for (const saveSnapshot of snapshots) saveSnapshot();
    for (const { id } of vanished) forgetFile(store, id);
    if (onSaved) queueMicrotask(onSaved);
    return true;
  });
  return isRecorded ? discovery : undefined;
}

function changesIn(
  store: Store,
  checkout: Checkout,
  known: FileRecord[],
  { files }: Discovery,
  intents: Intent[],
  finished: SyncOptions['finished'],
): FileChange[] {
  const now = Date.now();
  const unseen = new Map(known.map((file) => [file.id, file]));
  const intentFor = (path: string, hash: string | null): Intent | undefined =>
    intents.findLast(
      (intent) => intent.path === path && (intent.afterHash === hash || finished?.get(intent.id)),
    );

  const changes = files.flatMap(({ record, version }): FileChange[] => {
    const last = unseen.get(record.id);
    unseen.delete(record.id);
    if (!version) return [];
    const { modifiedAt, touchedAt } = version.file;
    const isChangeOfView = last
      ? last.hash === null || last.hash === record.hash
      : touchedAt < (checkout.walkedAt ?? 0) - CLOCK_GRAIN_MS;
    const time = Math.min(now, Math.max(modifiedAt, last?.readAt ?? 0));
    const before = entriesOfFile(store, record.id);
    const intent = intentFor(record.path, record.hash);
    const isOnlyWriteBack =
      intent?.beforeHash === (last?.hash ?? null) && intent.afterHash === record.hash;
    return [
      {
        file: record,
        before,
        after: withoutPurged(store, checkout.project, version.entries),
        time,
        isChangeOfView,
        intent,
        isOnlyWriteBack,
      },
    ];
  });
  const removals = Array.from(unseen.values(), (last): FileChange => ({
    file: { ...last, hash: null },
    before: entriesOfFile(store, last.id),
    after: [],
    time: now,
    // Nobody edited it if the whole checkout went, or if it merely fell out of view.
    isChangeOfView: !isFolder(checkout.root) || existsSync(last.realPath),
    intent: intentFor(last.path, null),
    isOnlyWriteBack: intentFor(last.path, null) !== undefined,
  }));
  return [...removals, ...changes];
}

/** File times come from a coarser clock than `Date.now`. */
const CLOCK_GRAIN_MS = 20;

function openIntents(store: Store, { id }: Checkout): Intent[] {
  const ids = store.column<string>(
    'SELECT id FROM intents WHERE checkout = ? AND NOT is_settled',
    id,
  );
  return ids.map((intent) => eventById(store, intent)).filter((event) => event?.kind === 'intent');
}

/** Settles an intent by the hash of its file, which also covers a crash halfway. */
function outcomeOf(
  intent: Intent,
  { files }: Discovery,
  finished?: Map<string, boolean>,
): Outcome | undefined {
  const hash = files.find(({ record }) => record.path === intent.path)?.record.hash ?? null;
  const time = Date.now();
  const isAbandoned = Math.abs(time - intent.time) > INTENT_LIFETIME_MS;
  const isWritten =
    hash === intent.afterHash || (finished?.get(intent.id) ?? (isAbandoned ? false : undefined));
  if (isWritten === undefined) return undefined;
  const { scope, action } = intent;
  return {
    kind: 'outcome',
    id: eventId(intent.time, 'outcome', intent.id),
    scope,
    time,
    action,
    intent: intent.id,
    isWritten,
  };
}
