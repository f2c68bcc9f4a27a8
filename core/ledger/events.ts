/** The ledger's record types. Their JSON is the stored format: change it only with a migration. */
import type { Actor, Commit, Fields, MemoryType } from '../../shared/model.ts';
import type { Blank, Erased, StandIn, Tombstone } from './purge-events.ts';
import type { Dismissal, Origin, Passage, TrailStep } from './session-events.ts';

export interface Envelope {
  id: string;
  scope: string;
  time: number;
  /** The memory that the event is about. */
  memory?: string;
  /** The person's action that the event is part of. Undo names an action. */
  action?: string;
}

interface Change extends Envelope {
  memory: string;
  actor: Actor;
  /** The memory's latest events as the writer saw them. */
  supersedes: string[];
}

/** What a memory says. In a record, `textField` is the label that its text stands under. */
export interface Content {
  type: string;
  name?: string;
  fields: Fields;
  textField?: string;
}

export interface Place {
  /** The entry's lineage in its checkout, which outlives rewording, moves and renames. */
  slot: string;
  checkout: string;
  path: string;
  context: string[];
  /** The part of the project that the file governs. Equal entries with one reach are one memory. */
  reach: string;
  /** The entry is a whole `handoff.md`. */
  isScratch?: true;
}

/** A replacement of whole lines, with enough around it to find the spot after other edits. */
export interface Splice {
  /** Counts from 0. */
  line: number;
  removed: string;
  inserted: string;
  above: Anchor;
  below: Anchor;
  /** `removed` held a secret that is kept nowhere, so it cannot be put back. */
  isLossy?: true;
  /** The file had no final line end, and one had to be added first. */
  endsLastLine?: true;
  /** The file itself went. This is how to make it again. */
  deletedFile?: FileFormat;
}

/** A digest of the nearest line that is not blank ('' at the file's edge), and the blanks between. */
export type Anchor = [digest: string, blanks: number];

/** How a change reached a file. */
export type Via = 'baseline' | 'edit' | 'switch' | 'pull' | 'write-back';

interface FileChange {
  via: Via;
  place: Place;
  source: string;
  /** Names the pull that brought the change. */
  pull?: string;
}

/** A write through the store. It sets the fields that it names; an empty value deletes one. */
export interface Write extends Change, Content {
  kind: 'write';
  /** Where it is served until it is approved: for `personal` its project, for a handoff its checkout. */
  origin?: string;
  call?: CallId;
  /** It comes from an archive that is not trusted, so it is held where the person has vouched for the memory. */
  isProposal?: true;
  /** The tool that it was imported from, and the file's name. */
  imported?: { from: string; file?: string };
}

/** As much of an MCP call as its client tells. */
export interface CallId {
  session?: string;
  id?: string;
  /** One run of the server. */
  connection: string;
}

/** An agent takes back its own writes. */
export interface Retraction extends Change {
  kind: 'retraction';
  writes: string[];
}

/** An entry as a file has it now. */
export interface Sighting extends Change, Content, FileChange {
  kind: 'entry';
  /** The date that the entry gives for itself. */
  statedAt?: number;
  /** Verdicts hold its words, but its heading makes them say the opposite, so it is not held. */
  isContrary?: true;
}

export interface Removal extends Change, FileChange {
  kind: 'removal';
  /** The lines that went, so that they can be put back. */
  gap: Splice;
}

/** An entry as a commit had it. History supersedes nothing, so it may arrive at any time. */
export interface History extends Envelope, Content {
  kind: 'history';
  memory: string;
  actor: Actor;
  path: string;
  context: string[];
  isRemoved?: true;
  statedAt?: number;
  /** Absent when the entry went without a commit of its own. */
  source?: string;
}

export type Decision =
  | { verdict: 'approve'; version: string }
  | { verdict: 'accept'; fields: Fields }
  | { verdict: 'correct'; fields: Fields }
  | { verdict: 'revoke'; observation?: string }
  | { verdict: 'restore'; keeps?: Content }
  | { verdict: 'merge'; into: string }
  | { verdict: 'rescue'; keeps: Content; statement: string; said: TrailStep; isInFile?: true }
  /** With `keeps` it arrives from the other memory's scope. Without, it leaves for there. */
  | { verdict: 'move'; other: string; keeps?: Content; isInFile?: true }
  /** Puts back what it said at an earlier moment, with the standing that it had then. */
  | { verdict: 'revert'; keeps: Content; locked: string[]; isApproved: boolean; isInFile?: true }
  | { verdict: 'dismiss'; origin?: string }
  | { verdict: 'reapply' }
  | { verdict: 'undo'; undoes: string; keepsFiles?: true };

export interface Ruling {
  reason?: string;
  /** Statements that are held from now on, and ones that no longer are. */
  bans?: string[];
  lifts?: string[];
  /** The banned text is a value such as "open", not a statement, so other memories may have it. */
  isOwnValue?: true;
}

export type Verdict = Change & Decision & Ruling & { kind: 'verdict'; action: string };

export interface Relation extends Change {
  kind: 'relation';
  label: string;
  to: string;
  isRemoved?: true;
}

/** Evidence: a version of a file, on disk or in a commit. */
interface Source extends Envelope {
  kind: 'source';
  path: string;
  hash: string;
  checkout?: string;
  commit?: Commit;
}

export interface FileFormat {
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  hasByteOrderMark: boolean;
  mode: number;
}

export interface Lineage {
  slot: string;
  memory: string;
}

export interface EntrySplice extends Splice, Lineage {
  /** The lines of `inserted` that are the entry. The rest is padding, or a new heading. */
  entry: [start: number, end: number];
  /** It is of no one entry, and its lineage names nothing. */
  isPlain?: true;
}

/** Recorded before a file is written. A null hash is a file that does not exist. */
export interface Intent extends Envelope {
  kind: 'intent';
  action: string;
  checkout: string;
  path: string;
  beforeHash: string | null;
  afterHash: string | null;
  /** In the order applied. */
  splices: EntrySplice[];
  /** Where the entries that were written start afterwards. */
  pins: (Lineage & { line: number })[];
}

/** An action that changes files and gives no verdict, or the undoing of one. */
export interface FileEdit extends Envelope {
  kind: 'edit';
  action: string;
  summary: string;
  undoes?: string;
}

export interface Outcome extends Envelope {
  kind: 'outcome';
  action: string;
  intent: string;
  isWritten: boolean;
}

interface Project extends Envelope {
  kind: 'project';
  name: string;
  keys: string[];
}

export interface TypeDefinition extends Envelope, MemoryType {
  kind: 'type';
  isRemoved?: true;
}

export type Observation = Write | Sighting;
export type MemoryEvent =
  Observation | Removal | History | Verdict | Relation | Retraction | Origin;
export type LedgerEvent =
  | MemoryEvent
  | Source
  | Intent
  | FileEdit
  | Outcome
  | Project
  | TypeDefinition
  | Tombstone
  | StandIn
  | Passage
  | Dismissal;
export type StoredEvent = LedgerEvent | Erased | Blank;
