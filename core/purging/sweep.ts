/** Removes every trace of what was purged from the data folder. It may be stopped and run again. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MemoscopeError } from '../../shared/errors.ts';
import { copyStore } from '../backups/back-up.ts';
import { backupFolder } from '../backups/files.ts';
import type { Context } from '../context.ts';
import { listFolder, orNothing } from '../disk.ts';
import {
  entriesOfFile,
  filesOfCheckout,
  forgetFile,
  prepareSnapshot,
  saveFile,
} from '../files/records.ts';
import { takeIn } from '../hooks/take-in.ts';
import { appendAll, finishBacklog, inBatches, PAUSE_MS } from '../ledger/commit.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import { eventId, randomId } from '../ledger/ids.ts';
import type { Tombstone } from '../ledger/purge-events.ts';
import { decodeEvent, eventRows, lastSeq } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { allCheckouts } from '../projects/checkouts.ts';
import { dropPurgedOutputs } from '../proxy/outputs.ts';
import { refreshTallies } from '../receipts/tally.ts';
import { censored } from './censor.ts';
import { scrubbedFile, withoutPurged } from './entries.ts';
import { purgedIn, unsweptPurges, type Purged } from './purged.ts';

export interface Casualty {
  event: LedgerEvent;
  replacement: LedgerEvent | undefined;
}

const ERASED_AT_ONCE = 25;
const REPORT_EVERY = 10_000;
const MERGE_PAGES = 100;

/** The events of the ledger that may not stay as they are. */
export function* casualties({ store, progress }: Context, purged: Purged): Generator<Casualty> {
  const total = lastSeq(store);
  for (const row of eventRows(store)) {
    if (row.seq % REPORT_EVERY === 0)
      progress?.({ label: 'Looking for the text', done: row.seq, total });
    if (row.json === null) continue;
    const event = decodeEvent(row) as LedgerEvent;
    const replacement = censored(purged, event);
    if (replacement !== event) yield { event, replacement };
  }
}

export async function sweep(context: Context): Promise<void> {
  const { store } = context;
  const due = unsweptPurges(store);
  if (due.length === 0) return;
  await eraseWhatIsPurged(context);
  context.progress?.({ label: 'Rewriting the store', done: 0, total: 0 });
  const hadBackups = dropBackups(store);
  await leaveNoRemains(store);
  store.write(() => {
    for (const id of due) store.run('UPDATE purges SET is_swept = 1 WHERE id = ?', id);
  });
  // The ledger only grows, so one new backup has all that the old ones had. With no room for it, the purge stands.
  if (hadBackups) orNothing(() => copyStore(store, 'purge'));
}

/** The first half of a sweep, after which no query finds the text. */
export async function eraseWhatIsPurged(context: Context): Promise<void> {
  const { store } = context;
  const purged = purgedIn(store);
  if (!purged || unsweptPurges(store).length === 0) return;
  await finishBacklog(store);
  await takeIn(context);
  await eraseFromLedger(context, purged);
  await dropPurgedOutputs(store, purged);
  store.write(() => {
    forgetReadings(store, purged);
    renameSnapshots(store, purged);
  });
  refreshTallies(store);
}

async function eraseFromLedger(context: Context, purged: Purged): Promise<void> {
  const { store } = context;
  const found = casualties(context, purged);
  // The search runs between the transactions. `take` would close the generator.
  const next = (): Casualty[] =>
    Array.from(
      { length: ERASED_AT_ONCE },
      () => found.next().value as Casualty | undefined,
    ).flatMap((each) => each ?? []);
  for (let group = next(); group.length > 0; group = next()) {
    const tombstones = Array.from(
      Map.groupBy(group, ({ event }) => event.scope),
      ([scope, own]): Tombstone => {
        const erases = own.map(({ event }) => event.id);
        const time = Date.now();
        return { kind: 'tombstone', id: eventId(time), scope, time, erases };
      },
    );
    const replacements = group.flatMap(({ replacement }) => replacement ?? []);
    store.writeUnsynced(() => appendAll(store, [...tombstones, ...replacements]));
    await sleep(PAUSE_MS);
  }
}

/** This machine's copies of what files say, and the caches made from them. */
function forgetReadings(store: Store, purged: Purged): void {
  for (const { id, project } of allCheckouts(store)) {
    for (const file of filesOfCheckout(store, id)) {
      const record = purged.projects.has(project)
        ? undefined
        : scrubbedFile(purged.within(project), file);
      if (!record) {
        forgetFile(store, file.id);
        continue;
      }
      if (record !== file) saveFile(store, record);
      const entries = entriesOfFile(store, file.id);
      const left = withoutPurged(store, project, entries).filter(
        ({ memory }) => !purged.memories.has(memory),
      );
      if (entries.some((entry, index) => entry !== left[index]))
        prepareSnapshot(store, file.id, left)();
    }
  }
  // A scan that began before the purge must read again.
  store.run('UPDATE checkouts SET revision = revision + 1');
  for (const cache of ['findings', 'checks', 'git_answers', 'failures'])
    store.run(`DELETE FROM ${cache}`);
  // The proxy must still know a purged conversation, by the digests of whole messages.
  store.run("UPDATE proxy_threads SET json = json_set(json, '$.words', json('[]'))");
  for (const scope of purged.projects)
    store.run("DELETE FROM proxy_threads WHERE json ->> 'scope' = ?", scope);
}

function renameSnapshots(store: Store, purged: Purged): void {
  for (const name of store.column<string>('SELECT name FROM named_snapshots')) {
    const scrubbed = purged.scrub(name);
    if (scrubbed === name) continue;
    const isTaken = store.value('SELECT 1 FROM named_snapshots WHERE name = ?', scrubbed);
    const free = isTaken ? `${scrubbed} ${randomId().slice(0, 4)}` : scrubbed;
    store.run('UPDATE named_snapshots SET name = ? WHERE name = ?', free, name);
  }
}

/** Deleted words linger in index segments, in the slack of pages, and in the WAL. */
async function leaveNoRemains(store: Store): Promise<void> {
  for (const index of ['search', 'evidence_search', 'history_search']) {
    const changes = (): number => store.value<number>('SELECT total_changes()') ?? 0;
    // A negative count merges all segments into one, and a positive one goes on with that.
    let pages = -MERGE_PAGES;
    await inBatches(store, () => {
      const before = changes();
      store.run(`INSERT INTO ${index} (${index}, rank) VALUES ('merge', ${pages})`);
      pages = MERGE_PAGES;
      return changes() - before > 1;
    });
  }
  store.run('VACUUM');
  if (store.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy) {
    throw new MemoscopeError(
      'store-unavailable',
      'The text is out of the store, but another program is reading its log, which still has it. ' +
        'Close that program and run "memoscope scan" to finish the purge.',
    );
  }
}

/** Says whether there were any. */
function dropBackups({ folder }: Store): boolean {
  const old = listFolder(backupFolder(folder));
  for (const { name } of old)
    rmSync(join(backupFolder(folder), name), { recursive: true, force: true });
  return old.length > 0;
}
