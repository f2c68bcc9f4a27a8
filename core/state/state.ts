/** What the events of one memory add up to, and what can be read off that. */
import type { Actor, Fields, Status } from '../../shared/model.ts';
import type { InboxReason } from '../../shared/views.ts';
import type { Content, Place, Splice, Via } from '../ledger/events.ts';
import { idOf } from '../ledger/ids.ts';
import type { Origin } from '../ledger/session-events.ts';
import { textKey } from '../text/keys.ts';
import { isSame, textOf, versionOf } from './fields.ts';

export type HoldCause = 'corrected' | 'revoked';

export interface PlacementState extends Place {
  fields: Fields;
  /** Set while the entry is out of its file. */
  absence?: { gap: Splice; via: Via; time: number };
}

export interface Held {
  id: string;
  actor: Actor;
  time: number;
  cause: HoldCause;
  fields: Fields;
  slot?: string;
}

/** A change that the person has not looked at. Null is "not there". */
export interface News {
  reason: InboxReason;
  /** What groups it with others in one inbox row. */
  group?: string;
  actor: Actor;
  time: number;
  before: Fields | null;
  after: Fields | null;
}

interface Ban {
  time: number;
  cause: HoldCause;
  /** It holds the text in the whole scope, not only in this memory. */
  isShared: boolean;
}

interface PastVersion extends Content {
  id: string;
  time: number;
  actor: Actor;
  context: string[];
  isRemoved: boolean;
}

export interface Authorship extends Pick<Origin, 'id' | 'actor' | 'differs'> {
  writtenAt: number;
  session?: string;
}

export interface MemoryState extends Content {
  id: string;
  scope: string;
  aliases: string[];
  /** Its `shownVersion` when it was last saved. */
  version: string;
  /** The events that nothing supersedes yet. */
  heads: string[];
  /** False while only history, or only held and revoked writes, speak of the memory. */
  isCurrent: boolean;
  /** A write through the store keeps it, whatever the files say. */
  isStored: boolean;
  author: Actor;
  changedAt: number;
  /** Its content came with a first scan or through git, so git knows more of it than Memoscope saw. */
  isAsFirstFound: boolean;
  /** The authorship of versions that a branch switch has set aside, for when they come back. */
  setAside?: Record<string, Pick<MemoryState, 'author' | 'changedAt' | 'isAsFirstFound'>>;
  /** What transcripts tell of its observations, by the time of each. */
  origins?: Record<number, Authorship>;
  /** The earliest event, and the date that its entry gave for itself. */
  first: { id: string; time: number; statedAt?: number };
  lastEventAt: number;
  /** For an agent's unreviewed write to `personal`, the only project where it is served. */
  origin?: string;

  isApproved: boolean;
  approvedVersions: string[];
  /** The last version that the person approved or wrote. */
  vouched?: Fields;
  /** The fields that the person corrected. */
  locked: string[];
  isRevoked: boolean;
  /** Its writer took a write back. With no other left, it is removed. */
  isRetracted?: true;
  reason?: string;
  /** By text key. */
  bans: Record<string, Ban>;
  held: Held[];
  dismissals: string[];

  /** By slot. */
  placements: Record<string, PlacementState>;
  /** By slot, or under `store` for writes through the store. */
  news: Record<string, News>;
  /** The latest version in git, by path. */
  past: Record<string, PastVersion>;
  relations: { label: string; to: string }[];
  mergedInto?: string;
  /** Its latest verdict is an undo, so the write-backs that follow put files back. */
  isUndoing?: boolean;
  /** Some of its events wait for one that has not arrived. */
  isIncomplete?: true;
}

export function emptyState(id: string, scope: string): MemoryState {
  return {
    id,
    scope,
    type: '',
    fields: {},
    aliases: [],
    version: '',
    heads: [],
    isCurrent: false,
    isStored: false,
    author: { kind: 'unknown' },
    changedAt: 0,
    isAsFirstFound: false,
    first: { id: '', time: Number.MAX_SAFE_INTEGER },
    lastEventAt: 0,
    isApproved: false,
    approvedVersions: [],
    locked: [],
    isRevoked: false,
    bans: {},
    held: [],
    dismissals: [],
    placements: {},
    news: {},
    past: {},
    relations: [],
  };
}

export function update(state: MemoryState, changes: Partial<MemoryState>): void {
  Object.assign(state, changes);
}

/** Whether the state is a memory of its own: it says something, and was not merged away. */
export function isStanding(state: MemoryState): boolean {
  return state.type !== '' && state.mergedInto === undefined;
}

export function presentPlacements(state: MemoryState): PlacementState[] {
  return Object.values(state.placements).filter((placement) => !placement.absence);
}

/** The headings that it stands under, where it is in a file. */
export function contextOf(state: MemoryState): string[] {
  return presentPlacements(state)[0]?.context ?? [];
}

export function isRemoved(state: MemoryState): boolean {
  if (!state.isCurrent) return Object.values(state.past).every((version) => version.isRemoved);
  return !state.isStored && presentPlacements(state).length === 0;
}

export function statusOf(state: MemoryState): Status {
  // A memory whose every write was held or revoked has nothing to serve.
  const hasNothingLeft = !state.isCurrent && state.heads.length > 0 && hasNoPast(state);
  if (state.isRevoked || (hasNothingLeft && (!state.isRetracted || state.held.length > 0))) {
    return 'revoked';
  }
  if (isRemoved(state)) return 'removed';
  if (state.locked.length > 0) return 'corrected';
  return state.isApproved ? 'approved' : 'unreviewed';
}

function hasNoPast(state: MemoryState): boolean {
  return Object.keys(state.past).length === 0;
}

export function isChangedSinceApproval(state: MemoryState): boolean {
  return state.vouched !== undefined && !state.isApproved;
}

/** Whether the file disagrees with a verdict. */
export function isDiverged(state: MemoryState, placement: PlacementState): boolean {
  if (placement.absence) return false;
  const { fields } = placement;
  return (
    statusOf(state) === 'revoked' ||
    state.locked.some((name) => name in fields && fields[name] !== state.fields[name]) ||
    (Object.keys(state.bans).length > 0 && textKey(state.scope, textOf(fields)) in state.bans) ||
    state.held.some((held) => held.slot === placement.slot)
  );
}

export function scratchPlacement(state: MemoryState): PlacementState | undefined {
  return Object.values(state.placements).find((placement) => placement.isScratch);
}

/** News of a file lies low while its checkout is on a branch that does not have the change. */
export function pendingNews(state: MemoryState): (News & { placement?: PlacementState })[] {
  return Object.entries(state.news).flatMap(([slot, news]) => {
    const placement = state.placements[slot];
    if (!placement) return news;
    const inFile = placement.absence ? null : placement.fields;
    if (!isSame(inFile, news.after)) return [];
    const actor = news.after && news.reason === 'file-edit' && state.origins?.[news.time]?.actor;
    // An edit that is traced to an agent is that agent's write, with a row of its own.
    const reason = state.vouched ? 'changed' : 'written';
    return actor ? { ...news, placement, actor, reason, group: undefined } : { ...news, placement };
  });
}

/** The origin of what the memory says now, while that differs from the person's words unanswered. */
export function openDifference(state: MemoryState): Authorship | undefined {
  const origin = state.origins?.[state.changedAt];
  const isOpen = origin?.differs && !state.dismissals.includes(origin.id);
  return isOpen && statusOf(state) === 'unreviewed' ? origin : undefined;
}

export function createdAt({ first, origins }: MemoryState): number {
  return Math.min(first.statedAt ?? first.time, origins?.[first.time]?.writtenAt ?? first.time);
}

/** A first scan changes nothing, so what it found is dated by its own stamp or by git. */
export function lastChange(state: MemoryState): { time: number; actor: Actor } {
  const { author, changedAt, first } = state;
  const origin = author.kind === 'person' ? undefined : state.origins?.[changedAt];
  if (origin) return { time: origin.writtenAt, actor: origin.actor };
  const commit = Object.values(state.past).find((past) => isSame(past.fields, state.fields));
  const fromGit = author.kind === 'unknown' && state.isAsFirstFound ? commit : undefined;
  const isFirstVersion =
    (fromGit?.time ?? changedAt) <= first.time || (state.isAsFirstFound && !commit);
  const time = isFirstVersion ? createdAt(state) : (fromGit?.time ?? changedAt);
  return { time, actor: fromGit?.actor ?? author };
}

/** Covers what the files say too, because an edit that is held changes nothing else. */
export function shownVersion(state: MemoryState): string {
  const versions = new Set(presentPlacements(state).map(({ fields }) => versionOf(fields)));
  return idOf(versionOf(state.fields), ...[...versions].sort());
}
