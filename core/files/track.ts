/** Gives every entry of the files that changed its lineage. */
import { areOpposed } from '../../shared/headings.ts';
import type { Intent } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { allCheckouts, type Checkout } from '../projects/checkouts.ts';
import { eventsOfFamily, familyOf } from '../state/read.ts';
import { claimer } from './claim.ts';
import {
  OTHER_FILE,
  pairEqual,
  pairSimilar,
  pairVersions,
  unpaired,
  type Pairs,
} from './lineage.ts';
import {
  entriesOfFile,
  fileId,
  type FileRecord,
  type SafeEntry,
  type TrackedEntry,
} from './records.ts';

export interface FileChange {
  file: FileRecord;
  before: TrackedEntry[];
  /** Empty for a file that is gone. */
  after: SafeEntry[];
  time: number;
  /** Nobody changed the file: a pattern, an import or a checkout brought it into view or out of it, or an upgrade reads it anew. */
  isChangeOfView: boolean;
  /** The write-back that made this version. */
  intent?: Intent;
  isOnlyWriteBack: boolean;
}

export interface Tracked extends FileChange {
  entries: { entry: TrackedEntry; old?: TrackedEntry; oldFile?: FileRecord }[];
  gone: TrackedEntry[];
}

export function isPlain(intent: Intent | undefined): boolean {
  return intent?.splices.every((splice) => splice.isPlain) ?? false;
}

export function track(store: Store, checkout: Checkout, changes: FileChange[]): Tracked[] {
  const pairs: Pairs<TrackedEntry> = new Map();
  const pinned = new Map<SafeEntry, Intent['pins'][number]>();
  for (const { before, after, intent } of changes) {
    const written = new Set(intent?.splices.map(({ slot }) => slot));
    const pins = new Map(intent?.pins.map((pin) => [pin.line, pin]));
    const bySlot = new Map(before.map((old) => [old.slot, old]));
    for (const entry of after) {
      const pin = pins.get(entry.start);
      const old = pin && bySlot.get(pin.slot);
      if (old) pairs.set(entry, old);
      else if (pin) pinned.set(entry, { ...pin, memory: ownerOf(store, pin) });
    }
    const others = pairVersions(
      before.filter(({ slot }) => !written.has(slot)),
      after.filter(({ start }) => !pins.has(start)),
    );
    for (const [entry, old] of others) pairs.set(entry, old);
  }

  // What is left may have moved to another file, or gone along with a renamed one.
  const movable = changes.filter(
    ({ file, intent }) => file.shape !== 'scratch' && (!intent || isPlain(intent)),
  );
  if (movable.length > 1) {
    const [before, after] = [
      movable.flatMap((change) => change.before),
      movable.flatMap((change) => change.after),
    ];
    pairEqual(pairs, before, after, ({ key }) => key);
    pairEqual(pairs, before, after, ({ fields, gap }) =>
      gap.deletedFile ? fields.text : undefined,
    );
    pairSimilar(pairs, before, after, OTHER_FILE);
  }

  // An approval must not follow a line from "Never" to "Always". An upgrade may only notice the "Never".
  const edited = changes.filter(
    ({ intent, isChangeOfView, before }) => !intent && !(isChangeOfView && before.length > 0),
  );
  for (const entry of edited.flatMap(({ after }) => after))
    if (isReversed(pairs.get(entry), entry)) pairs.delete(entry);

  const claim = claimer(store, checkout);
  const fileOf = new Map(
    changes.flatMap(({ file, before }) => before.map((old) => [old, file] as const)),
  );
  const left = new Set(unpaired(pairs, [...fileOf.keys()]));
  return changes.map((change) => {
    const { file, before, after } = change;
    const taken = new Set(
      after.flatMap((entry) => (pairs.get(entry) ?? pinned.get(entry))?.memory ?? []),
    );
    const elsewhere =
      before.length === 0 ? pairWithOtherCheckout(store, checkout, change) : undefined;
    const gone = new Map(before.filter((old) => left.has(old)).map((old) => [old.memory, old]));
    const entries = after.map((entry) => {
      const twin = elsewhere?.get(entry);
      const lineage =
        pairs.get(entry) ??
        pinned.get(entry) ??
        claim(entry, file, taken, isReversed(twin, entry) ? undefined : twin?.memory);
      // Unlike in wording, yet known to be the same memory: a correction that was reverted.
      const old = pairs.get(entry) ?? (change.intent ? undefined : gone.get(lineage.memory));
      if (old && left.delete(old)) gone.delete(old.memory);
      const { slot, memory } = old ?? lineage;
      return { entry: { ...entry, slot, memory }, old, oldFile: old && fileOf.get(old) };
    });
    return { ...change, entries, gone: before.filter((old) => left.has(old)) };
  });
}

function isReversed(old: SafeEntry | undefined, { context }: SafeEntry): boolean {
  return (
    old !== undefined && String(old.context) !== String(context) && areOpposed(old.context, context)
  );
}

/** A line that comes back after a merge is still its first memory's, so that undoing the merge returns it. */
function ownerOf(store: Store, { slot, memory }: Intent['pins'][number]): string {
  const family = familyOf(store, memory);
  const events = family.length > 1 ? eventsOfFamily(store, family) : [];
  return (
    events.find((event) => event.kind === 'removal' && event.place.slot === slot)?.memory ?? memory
  );
}

/** A file that is new to this checkout continues the same file in another. */
function pairWithOtherCheckout(
  store: Store,
  checkout: Checkout,
  { file, after }: FileChange,
): Pairs<TrackedEntry> | undefined {
  for (const { id, project } of allCheckouts(store)) {
    const theirs =
      project === checkout.project && id !== checkout.id
        ? entriesOfFile(store, fileId(id, file.path))
        : [];
    if (theirs.length > 0) return pairVersions(theirs, after);
  }
  return undefined;
}
