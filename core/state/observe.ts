/** How writes, file entries and history change a memory's state. */
import type { Fields } from '../../shared/model.ts';
import type {
  Content,
  History,
  Observation,
  Removal,
  Sighting,
  Via,
  Write,
} from '../ledger/events.ts';
import { byTimeThenId } from '../ledger/order.ts';
import type { Origin } from '../ledger/session-events.ts';
import { normalise, textKey } from '../text/keys.ts';
import { agreesWith, isSame, patched, textOf, versionOf } from './fields.ts';
import {
  isRemoved,
  presentPlacements,
  update,
  type HoldCause,
  type MemoryState,
  type PlacementState,
} from './state.ts';

/** Why another memory's verdict holds this text at this time, if one does. */
export type BanLookup = (key: string, time: number) => HoldCause | undefined;

/** The timeline has every held write. The state keeps enough of them to decide on. */
const HELD_KEPT = 20;

function isNewsworthy(via: Via): boolean {
  return via === 'edit' || via === 'pull';
}

export function applyWrite(state: MemoryState, event: Write, banOf: BanLookup): void {
  const proposed = patched(state.fields, event.fields);
  // An unnamed memory is found by its text, so another spelling of that text is no change.
  const isRespelling = (): boolean =>
    normalise(textOf(proposed)) === normalise(textOf(state.fields));
  if (event.name === undefined && 'text' in state.fields && isRespelling())
    proposed.text = textOf(state.fields);
  if (hold(state, event, proposed, banOf)) return;

  const before = state.isCurrent && !isRemoved(state) ? state.fields : null;
  state.isStored = true;
  if (isSame(before, proposed)) return;
  const reason = state.vouched ? 'changed' : 'written';
  const since = state.news.store ? state.news.store.before : before;
  state.news.store = {
    reason,
    actor: event.actor,
    time: event.time,
    before: since,
    after: proposed,
  };
  adopt(state, event, proposed);
  state.origin = event.origin;
}

export function applySighting(state: MemoryState, event: Sighting, banOf: BanLookup): void {
  const { place, via } = event;
  const previous = state.placements[place.slot];
  const inFile = previous && !previous.absence ? previous.fields : null;
  const proposed = withFileFields(state.fields, previous?.fields ?? {}, event.fields);
  const isOnAnotherBranch = Object.values(state.placements).some(isOutOfView);
  const wasDeleted = isRemoved(state) && !isOnAnotherBranch;

  if (place.isScratch && isNewsworthy(via)) update(state, { locked: [], isRevoked: false });
  const isUnchanged = isSame(inFile, event.fields);
  if (!isUnchanged) release(state, event);
  // A line that was gone for one reading is no repeat of a revoked twin.
  const isBack = isSame(state.news[place.slot]?.before ?? null, event.fields);
  const isHeld =
    !isUnchanged &&
    isNewsworthy(via) &&
    !place.isScratch &&
    hold(state, event, proposed, isBack || event.isContrary ? () => undefined : banOf);
  state.placements[place.slot] = { ...place, fields: event.fields };
  if (isHeld) {
    delete state.news[place.slot];
    return;
  }
  if (state.isCurrent && via !== 'write-back' && presentPlacements(state).length === 1)
    relabel(state, event);
  if (isUnchanged) return;

  if (!state.isCurrent) {
    adopt(state, event, event.fields);
    if (isNewsworthy(via)) report(state, event, null, event.fields);
    if (event.actor.kind === 'person') approve(state);
  } else if (isNewsworthy(via)) {
    const isKnown = isSame(proposed, state.fields);
    // Text that the memory already has tells the person nothing, unless it had been deleted.
    if (!isKnown || wasDeleted || state.news[place.slot])
      report(state, event, inFile, event.fields);
    if (isKnown) return handOnNews(state);
    adopt(state, event, proposed);
    const isRevert = !state.news[place.slot] && !place.isScratch;
    if (isRevert) recallApproval(state);
  } else {
    const undoesWhatWasFollowed = state.isUndoing && inFile && agreesWith(inFile, state.fields);
    if (via !== 'write-back' || undoesWhatWasFollowed) followFiles(state, event.time, previous);
  }
}

export function applyRemoval(state: MemoryState, event: Removal): void {
  const previous = state.placements[event.place.slot];
  if (!previous || previous.absence) return;
  const absence = { gap: event.gap, via: event.via, time: event.time };
  state.placements[previous.slot] = { ...previous, absence };
  release(state, event);
  if (isNewsworthy(event.via) && !state.isRevoked) {
    state.isStored = false;
    report(state, event, previous.fields, null);
  }
  handOnNews(state);
  followFiles(state, event.time, previous);
}

/** Gives the same result in any order, since git is read in the background and backwards. */
export function applyHistory(state: MemoryState, event: History): void {
  const { id, time, actor, type, name, fields, textField, context, path } = event;
  const known = state.past[path];
  if (known && byTimeThenId(known, event) > 0) return;
  const isGone = event.isRemoved ?? false;
  state.past[path] = { id, time, actor, type, name, fields, textField, context, isRemoved: isGone };

  const latest = Object.values(state.past).sort(byTimeThenId).at(-1);
  if (latest && !state.isCurrent && state.held.length === 0) {
    describe(state, latest);
    update(state, { author: latest.actor, changedAt: latest.time });
  }
}

/** An origin has its observation's time. Of two for one observation, any order keeps the same. */
export function applyOrigin(state: MemoryState, { id, time, actor, trail, differs }: Origin): void {
  if ((state.origins?.[time]?.id ?? '') > id) return;
  const writtenAt = Math.min(time, trail.at(-1)?.time ?? time);
  state.origins = {
    ...state.origins,
    [time]: { id, actor, writtenAt, differs, session: trail.at(-1)?.jump.session },
  };
}

/** A write that was revoked alone says nothing, but its file still holds it. */
export function applyStruck(state: MemoryState, event: Observation): void {
  if (state.type === '') describe(state, event);
  if (event.kind === 'entry') {
    state.placements[event.place.slot] = { ...event.place, fields: event.fields };
  }
}

export function approve(state: MemoryState): void {
  const version = versionOf(state.fields);
  if (!state.approvedVersions.includes(version)) state.approvedVersions.push(version);
  update(state, { isApproved: true, vouched: state.fields, origin: undefined });
}

export function describe(state: MemoryState, { type, name, fields, textField }: Content): void {
  update(state, { type, name, fields, textField });
}

/** A file speaks for the fields that it has or had. Others came through the store, and stay. */
function withFileFields(current: Fields, had: Fields, has: Fields): Fields {
  const others = Object.entries(current).filter(([name]) => !(name in had) && !(name in has));
  return { ...has, ...Object.fromEntries(others) };
}

function hold(state: MemoryState, event: Observation, proposed: Fields, banOf: BanLookup): boolean {
  const isUnasked = 'isProposal' in event && state.vouched && !isSame(state.fields, proposed);
  const cause =
    causeToHold(state, proposed, event.time, banOf) ?? (isUnasked ? 'corrected' : undefined);
  if (!cause) return false;
  if (state.type === '') describe(state, event);
  const slot = event.kind === 'entry' ? event.place.slot : undefined;
  const others = state.held.filter((held) => held.slot !== slot || !isSame(held.fields, proposed));
  const { id, actor, time } = event;
  state.held = [...others, { id, actor, time, cause, fields: proposed, slot }].slice(-HELD_KEPT);
  return true;
}

/** A held edit ends with the text that it put in the file. A write-back's verdict decides for itself. */
function release(state: MemoryState, { via, place }: Sighting | Removal): void {
  if (via !== 'write-back') state.held = state.held.filter(({ slot }) => slot !== place.slot);
}

function isOutOfView({ absence }: PlacementState): boolean {
  return absence?.via === 'switch' || absence?.via === 'baseline';
}

/** An edit is still unreviewed once its worktree is merged and removed, now in the other checkout. */
function handOnNews(state: MemoryState): void {
  for (const { slot } of Object.values(state.placements).filter(isOutOfView)) {
    const news = state.news[slot];
    const heir = news && presentPlacements(state).find(({ fields }) => isSame(fields, news.after));
    if (!news || !heir) continue;
    const group = news.reason === 'pull' ? news.group : `${heir.checkout}/${heir.path}`;
    state.news[heir.slot] ??= { ...news, group };
    delete state.news[slot];
  }
}

function causeToHold(
  state: MemoryState,
  proposed: Fields,
  time: number,
  banOf: BanLookup,
): HoldCause | undefined {
  if (state.isRevoked) return 'revoked';
  if (state.locked.some((name) => proposed[name] !== state.fields[name])) return 'corrected';
  if (state.isCurrent && !isRemoved(state) && proposed.text === state.fields.text) return undefined;
  const key = textKey(state.scope, textOf(proposed));
  return state.bans[key]?.cause ?? banOf(key, time);
}

function adopt(state: MemoryState, event: Observation, fields: Fields): void {
  if (!state.isCurrent) describe(state, event);
  state.name ??= event.name;
  update(state, { fields, author: event.actor, changedAt: event.time });
  const isAsFirstFound =
    event.kind === 'entry' && event.via !== 'edit' && event.via !== 'write-back';
  update(state, { isCurrent: true, isApproved: false, isAsFirstFound });
}

/** A memory that stands in one place takes its name and type from there. */
function relabel(state: MemoryState, { name, type, textField }: Sighting): void {
  if (name !== undefined && name !== state.name) {
    const known = state.name === undefined ? state.aliases : [...state.aliases, state.name];
    state.aliases = known.filter((alias) => alias !== name);
    state.name = name;
  }
  state.textField = textField;
  if (!state.isStored) state.type = type;
}

/** After a branch switch or a removal, the memory says what a file still says. Verdicts stand. */
export function followFiles(state: MemoryState, time: number, previous?: PlacementState): void {
  const present = presentPlacements(state);
  const isSaidInAFile = present.some(({ fields }) => agreesWith(fields, state.fields));
  const isSaidByTheStore =
    state.isStored && !(previous && agreesWith(previous.fields, state.fields));
  const next = present.find(({ slot }) => slot === previous?.slot) ?? present[0];
  if (!next || isSaidInAFile || isSaidByTheStore) return;

  const fields = withFileFields(state.fields, previous?.fields ?? {}, next.fields);
  if (causeToHold(state, fields, time, () => undefined)) return;
  const { author, changedAt, isAsFirstFound } = state;
  state.setAside = {
    ...state.setAside,
    [versionOf(state.fields)]: { author, changedAt, isAsFirstFound },
  };
  const unknown = { author: { kind: 'unknown' }, changedAt: time, isAsFirstFound: true } as const;
  update(state, { fields, ...(state.setAside[versionOf(fields)] ?? unknown) });
  recallApproval(state);
}

/** A version that only comes back, by a branch switch or a revert, is still the approved one. */
function recallApproval(state: MemoryState): void {
  state.isApproved = state.approvedVersions.includes(versionOf(state.fields));
}

function report(
  state: MemoryState,
  event: Sighting | Removal,
  inFile: Fields | null,
  after: Fields | null,
): void {
  const { place, actor, time, pull } = event;
  if (place.isScratch) return;
  const earlier = state.news[place.slot];
  const before = earlier ? earlier.before : inFile;
  if (isSame(before, after)) {
    delete state.news[place.slot];
    return;
  }
  const reason = pull === undefined ? 'file-edit' : 'pull';
  const group = pull ?? `${place.checkout}/${place.path}`;
  state.news[place.slot] = { reason, group, actor, time, before, after };
}
