/** Finds the memory for an entry that continues no entry of its file's last version. */
import { areOpposed, meanOtherwise } from '../../shared/headings.ts';
import type { Lineage } from '../ledger/events.ts';
import { randomId } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { banningMemory, idAllocator, type Match } from '../memories/identity.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { agreesWith, textOf } from '../state/fields.ts';
import { bansOn, lookUp, readSurvivor } from '../state/read.ts';
import { scratchPlacement, statusOf, type MemoryState } from '../state/state.ts';
import { wordingKey, isSameText, textKey } from '../text/keys.ts';
import { isNegatedAt } from '../text/polarity.ts';
import { unitsOf } from '../text/similarity.ts';
import type { FileRecord, SafeEntry } from './records.ts';

/** `taken` holds the memories that other entries of the file have. `likely` is one from elsewhere. */
export type Claim = (
  entry: SafeEntry,
  file: FileRecord,
  taken: Set<string>,
  likely?: string,
) => Lineage;

export function claimer(store: Store, checkout: Checkout): Claim {
  const scope = checkout.project;
  const allocate = idAllocator(store, scope);
  /** Memories that this same reading is creating, which the store does not have yet. */
  const created = new Map<
    string,
    { path: string; memories: { id: string; context: string[] }[] }
  >();
  const reusedSlots = new Set<string>();
  const isFirst = !hasMemories(store, scope);

  const slotFor = (memory: string, path: string): string => {
    const vacant = Object.values(readSurvivor(store, memory)?.placements ?? {}).filter(
      (placement) =>
        placement.absence && placement.checkout === checkout.id && !reusedSlots.has(placement.slot),
    );
    const slot =
      (vacant.find((placement) => placement.path === path) ?? vacant[0])?.slot ?? randomId();
    reusedSlots.add(slot);
    return slot;
  };

  const create = (entry: SafeEntry, file: FileRecord, taken: Set<string>): string => {
    const heading = saysEnough(entry) ? '' : entry.context.at(-1);
    const key = JSON.stringify([
      entry.type,
      file.reach,
      heading,
      entry.stamp,
      entry.name,
      Object.values(entry.fields).map(wordingKey),
    ]);
    const siblings = created.getOrInsert(key, { path: file.path, memories: [] });
    const copied =
      siblings.path === file.path
        ? undefined
        : siblings.memories.find(
            ({ id, context }) => !taken.has(id) && !meanOtherwise(context, entry.context),
          )?.id;
    const memory = copied ?? allocate(entry);
    if (copied === undefined) siblings.memories.push({ id: memory, context: entry.context });
    return memory;
  };

  return (entry, file, taken, likely) => {
    const memory =
      file.shape === 'scratch'
        ? (scratchOf(store, checkout) ?? allocate({ ...entry, name: checkout.id }))
        : ((likely !== undefined && !taken.has(likely) ? likely : undefined) ??
          (isFirst ? undefined : knownMemory(store, scope, entry, file, taken)) ??
          create(entry, file, taken));
    taken.add(memory);
    return { memory, slot: isFirst ? randomId() : slotFor(memory, file.path) };
  };
}

/** Without any, as at a project's first reading, no entry needs to be looked up. */
export function hasMemories(store: Store, scope: string): boolean {
  return store.value('SELECT 1 FROM memories WHERE scope = ?', scope) !== undefined;
}

function knownMemory(
  store: Store,
  scope: string,
  entry: SafeEntry,
  file: FileRecord,
  taken: Set<string>,
): string | undefined {
  const text = textOf(entry.fields);
  const free = lookUp(store, textKey(scope, text)).filter(
    ({ id, state }) =>
      !taken.has(id) &&
      !taken.has(state.id) &&
      !scratchPlacement(state) &&
      !isOpposite(state, entry),
  );
  const stoodHere = ({ state }: Match): boolean =>
    file.path in state.past ||
    Object.values(state.placements).some(({ path }) => path === file.path);
  const isItsOwnLine = ({ state }: Match): boolean =>
    entry.statedAt === state.first.statedAt || entry.stamp === undefined;
  const returning = free.filter(
    (match) => stoodHere(match) && isItsOwnLine(match) && statusOf(match.state) !== 'revoked',
  );
  return (
    returning.find(({ state }) => agreesWith(entry.fields, state.fields)) ??
    (isContraryToBans(store, scope, entry) ? undefined : banningMemory(store, scope, text)) ??
    returning.find(({ state }) => !isStillIn(state, file)) ??
    free.find((match) => isItsOwnLine(match) && isCopyOf(match.state, entry, file))
  )?.id;
}

/** "Push to main" was revoked, and the entry has those words under "Never". */
export function isContraryToBans(store: Store, scope: string, entry: SafeEntry): boolean {
  const text = textOf(entry.fields);
  const banning = bansOn(store, textKey(scope, text)).flatMap(
    ({ memory }) => readSurvivor(store, memory) ?? [],
  );
  // "Never commit secrets" says the same under any heading.
  return (
    banning.length > 0 &&
    !isNegatedAt(text, 0) &&
    banning.every((state) => isOpposite(state, entry))
  );
}

/** A memory that is only in the store stands under no heading. */
function isOpposite({ placements, past }: MemoryState, entry: SafeEntry): boolean {
  const [latest, earlier] = [Object.values(placements), Object.values(past)];
  const contexts = (latest.length > 0 ? latest : earlier).map(({ context }) => context);
  return (contexts.length > 0 ? contexts : [[]]).every((context) =>
    areOpposed(context, entry.context),
  );
}

function isStillIn(state: MemoryState, file: FileRecord): boolean {
  return Object.values(state.placements).some(
    ({ checkout, absence }) => checkout === file.checkout && !absence,
  );
}

function isCopyOf(state: MemoryState, entry: SafeEntry, file: FileRecord): boolean {
  const saysTheSame = Object.entries(entry.fields).every(([name, value]) =>
    isSameText(state.fields[name] ?? '', value),
  );
  if (!saysTheSame || (entry.name !== undefined && entry.name !== state.name)) return false;
  // A line that was cut from one file and is now pasted into another is the same memory.
  if (statusOf(state) === 'removed') return true;
  const placements = Object.values(state.placements);
  const isAtHome = placements.some(
    ({ reach, context }) =>
      reach === file.reach &&
      !meanOtherwise(context, entry.context) &&
      (saysEnough(entry) || context.at(-1) === entry.context.at(-1)),
  );
  return state.type === entry.type && (placements.length === 0 || isAtHome);
}

/** "None" or "Not started" means nothing apart from its heading. */
function saysEnough({ fields }: SafeEntry): boolean {
  return unitsOf(textOf(fields)).length >= 3;
}

function scratchOf(store: Store, checkout: Checkout): string | undefined {
  return store.value<string>(
    "SELECT id FROM memories WHERE scope = ? AND type = 'handoff' AND confined_to = ?",
    checkout.project,
    checkout.id,
  );
}
