/** Fills in what git knows of each entry, so that a timeline reaches back before the first scan. */
import type { Context } from '../context.ts';
import { gitLayout } from '../git/layout.ts';
import { fileLog, type Revision } from '../git/log.ts';
import { remembered } from '../git/remember.ts';
import { gitIn, gitText, readBlobs, type Git } from '../git/run.ts';
import { hasEvent } from '../ledger/chain.ts';
import { commit } from '../ledger/commit.ts';
import type { History, LedgerEvent } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { idAllocator } from '../memories/identity.ts';
import { typeNames } from '../memories/types.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { redactorOf } from '../secrets/redact.ts';
import { textOf } from '../state/fields.ts';
import { lookUp } from '../state/read.ts';
import { textKey } from '../text/keys.ts';
import { pairVersions, unpaired } from './lineage.ts';
import { entriesOfBlob } from './read-entries.ts';
import {
  entriesOfFile,
  filesOfCheckout,
  isOutside,
  type FileRecord,
  type SafeEntry,
} from './records.ts';

/** Bounds how many versions of a file are in memory at once. */
const COMMITS_PER_READ = 20;

export async function fillHistory(context: Context, checkout: Checkout): Promise<void> {
  const { store } = context;
  const layout = gitLayout(checkout.root);
  const files = filesOfCheckout(store, checkout.id).filter(
    ({ path, error, shape }) => !isOutside(path) && error === null && shape !== 'scratch',
  );
  if (!layout || files.length === 0) return;
  const git = gitIn(checkout.root, context.environment);
  const head = await remembered(store, checkout.root, 'head', () =>
    gitText(git, 'rev-parse', '--verify', '--quiet', 'HEAD'),
  );

  for (const file of head === '' ? [] : files) {
    const since =
      store.value<string | null>('SELECT history_head FROM files WHERE id = ?', file.id) ?? null;
    if (since === head) continue;
    const revisions = inOrder(await fileLog(git, layout, file.path, since));
    const isKnown = revisions.every((revision) =>
      hasEvent(store, sourceId(checkout, file, revision)),
    );
    const events = isKnown ? [] : await walkBack(store, git, checkout, file, revisions);
    await commit(store, events, () => {
      store.run('UPDATE files SET history_head = ? WHERE id = ?', head, file.id);
      return true;
    });
  }
}

/** Git's times are whole seconds and can run backwards. Each commit must follow the one before. */
function inOrder(newestFirst: Revision[]): Revision[] {
  let previous = 0;
  const ordered = newestFirst.toReversed().map((revision) => {
    previous = Math.max(revision.time, previous + 1);
    return { ...revision, time: previous };
  });
  return ordered.toReversed();
}

function sourceId(
  { project }: Checkout,
  { path }: FileRecord,
  { commit: { hash }, time }: Revision,
): string {
  return eventId(time - (time % 1000), project, hash, path);
}

/** Carries each entry's identity from today's file back through its commits. */
async function walkBack(
  store: Store,
  git: Git,
  checkout: Checkout,
  file: FileRecord,
  revisions: Revision[],
): Promise<LedgerEvent[]> {
  const scope = checkout.project;
  const kind = { ...file, knownTypes: typeNames(store) };
  const allocate = idAllocator(store, scope);
  const today = entriesOfFile(store, file.id);
  /** Memories whose presence at the newer end of the walk is accounted for. */
  const accounted = new Set(today.map(({ memory }) => memory));
  const events: LedgerEvent[] = [];
  const byKey = new Map(today.map(({ key, memory }) => [key, memory]));
  let newer: (SafeEntry & { memory?: string })[] = today;

  const memoryOf = (entry: SafeEntry, carried: string | undefined): string => {
    const stored = (): string | undefined =>
      lookUp(store, textKey(scope, textOf(entry.fields))).find(({ state }) => {
        const stoodHere = Object.values(state.placements).some(({ path }) => path === file.path);
        return (
          stoodHere ||
          file.path in state.past ||
          (state.type === entry.type && entry.stamp === undefined)
        );
      })?.id;
    const memory = carried ?? byKey.get(entry.key) ?? stored() ?? allocate(entry);
    byKey.set(entry.key, memory);
    return memory;
  };

  for await (const { revision, before, after } of versions(git, revisions, (bytes) =>
    entriesOfBlob(bytes, kind),
  )) {
    const source = sourceId(checkout, file, revision);
    const { time, commit: raw } = revision;
    const { hide } = await redactorOf({}, raw.subject, raw.author);
    const made = { ...raw, author: hide(raw.author), subject: hide(raw.subject) };
    const actor = { kind: 'git' as const, name: made.author };
    const found: LedgerEvent[] = [
      {
        kind: 'source',
        id: source,
        scope,
        time,
        path: file.path,
        hash: revision.after,
        commit: made,
      },
    ];
    const record = (entry: SafeEntry, memory: string, rest: Partial<History> = {}): void => {
      const { type, name, fields, textField, context, statedAt } = entry;
      const id = eventId(rest.time ?? time, source, memory, Number(rest.isRemoved ?? false));
      found.push({
        kind: 'history',
        id,
        scope,
        time,
        memory,
        actor,
        source,
        path: file.path,
        type,
        name,
        fields,
        textField,
        context,
        statedAt,
        ...rest,
      });
      accounted.add(memory);
    };

    const later = pairVersions(newer, after);
    const earlier = pairVersions(before, after);
    const written = new Set<string>();
    const carried = new Map<SafeEntry, string | undefined>();
    for (const entry of after) {
      const old = earlier.get(entry);
      let memory = later.get(entry)?.memory;
      if (old?.key !== entry.key) {
        memory = memoryOf(entry, memory);
        // No later commit removed it and the file lacks it: it went in a merge, or uncommitted.
        const end = {
          isRemoved: true,
          time: Math.max(time + 1, file.readAt),
          source: undefined,
        } as const;
        if (!accounted.has(memory)) record(entry, memory, { ...end, actor: { kind: 'unknown' } });
        record(entry, memory);
        written.add(memory);
      }
      if (old) carried.set(old, memory);
    }
    for (const old of unpaired(earlier, before)) {
      const memory = memoryOf(old, undefined);
      carried.set(old, memory);
      // A correction can share no word with what it replaced, and is still no removal.
      if (!written.has(memory)) record(old, memory, { isRemoved: true });
    }
    newer = before.map((entry) => ({ ...entry, memory: carried.get(entry) }));
    if (!hasEvent(store, source)) for (const event of found) events.push(event);
  }
  return events;
}

async function* versions(
  git: Git,
  revisions: Revision[],
  parse: (bytes: Buffer | undefined) => Promise<SafeEntry[]>,
): AsyncGenerator<{ revision: Revision; before: SafeEntry[]; after: SafeEntry[] }> {
  let last: { id: string; entries: SafeEntry[] } | undefined;
  for (let start = 0; start < revisions.length; start += COMMITS_PER_READ) {
    const batch = revisions.slice(start, start + COMMITS_PER_READ);
    const ids = [...new Set(batch.flatMap(({ before, after }) => [before, after]))];
    const blobs = new Map((await readBlobs(git, ids)).map((blob) => [blob?.id, blob?.bytes]));
    for (const revision of batch) {
      // A partial clone lacks old blobs. Reading one as empty would credit every line to this commit.
      if ([revision.before, revision.after].some((id) => /[^0]/.test(id) && !blobs.has(id)))
        continue;
      const after =
        last?.id === revision.after ? last.entries : await parse(blobs.get(revision.after));
      last = { id: revision.before, entries: await parse(blobs.get(revision.before)) };
      yield { revision, before: last.entries, after };
    }
  }
}
