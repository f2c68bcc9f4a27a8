/** What operations return. Times are ISO 8601 strings. All text is untrusted. */
import type { Actor, Commit, Fields, MemoryType, Status } from './model.ts';
import type { CopyStatus, Delivery, Difference, Jump, SessionName, Span } from './session-views.ts';

export interface Scope {
  id: string;
  name: string;
}

export interface FileSpot {
  /** Relative to the checkout, or absolute for a file outside it. */
  path: string;
  absolutePath: string;
  line: number;
}

export interface Memory {
  id: string;
  type: string;
  name: string | null;
  text: string;
  /** Everything besides the text. In a record, one of these is the text under its own label. */
  fields: Fields;
  /** That label, such as "Decision", or null. */
  textField: string | null;
  status: Status;
  scope: Scope;
  file: FileSpot | null;
  /** The headings above the entry. */
  context: string[];
  /** Who made the latest change. */
  author: Actor;
  createdAt: string;
  updatedAt: string;
  /** Identifies the content shown. A verdict that names it fails if the content has moved on. */
  version: string;
  isChangedSinceApproval: boolean;
  /** A file disagrees with the person's verdict. */
  isDiverged: boolean;
  /** A file lost it to an edit that is still in the inbox, though another may keep it. */
  isMissingFromAFile: boolean;
  heldCount: number;
}

export interface MemoryPage {
  memories: Memory[];
  /** Every match, not only this page. */
  total: number;
  /** The matches were not counted past `total`. */
  hasMore?: true;
  /** A search with very many matches is ordered by time, and says so here. */
  order: 'relevance' | 'newest';
}

/** A value that is null does not exist on that side. A record's text goes by its label. */
export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}

export type StepKind =
  | 'found' // was there at the first scan
  | 'wrote'
  | 'changed'
  | 'repeated'
  | 'removed'
  | 'held'
  | 'approved'
  | 'accepted' // the person took a held write
  | 'corrected'
  | 'revoked'
  | 'restored'
  | 'merged'
  | 'dismissed'
  | 'rescued'
  | 'moved'
  | 'related'
  | 'undid';

export interface TimelineStep {
  id: string;
  kind: StepKind;
  /** What the actor did, to follow their name: "corrected it", "changed it in CLAUDE.md". */
  summary: string;
  time: string;
  actor: Actor;
  changes: FieldChange[];
  reason: string | null;
  commit: Commit | null;
  /** An undone verdict or a write revoked alone: on record, without effect. */
  isStruck: boolean;
  /** A write that `revoke` takes as its `observation`. */
  canRevokeAlone: boolean;
  /** The memory as it stood after this step. */
  after: { text: string; fields: Fields; status: Status };
}

export interface ChainLink {
  /** `prompt` is the person's message, `task` a subagent's brief, `turn` the agent's own words. */
  kind: 'prompt' | 'task' | 'turn' | 'call' | 'write' | 'file' | 'commit' | 'verdict';
  actor: string;
  time: string;
  /** What happened, to follow the actor's name. */
  summary: string;
  /** The words written or said, the command, or the commit's subject. */
  text: string;
  /** The part of the text that the memory came from. */
  focus?: Span;
  jump?: Jump;
  /** For a write over MCP, the harness's ids, as far as its client gave them. */
  session?: string;
  callId?: string;
}

export interface Provenance {
  /** Oldest first. */
  chain: ChainLink[];
  /** The sessions that received the memory as it reads now: the latest 50, newest first. */
  deliveries: Delivery[];
  /** Set while an unreviewed memory differs from the person's words, which `statement` gives. */
  differs: (Difference & { statement: string }) | null;
}

export interface Placement extends FileSpot {
  fileId: string;
  /** The checkout's folder name, where the project has several. */
  checkout: string | null;
  /** The harnesses that load this file. */
  readers: string[];
  /** What the file says, where that is not what the memory says. */
  differences: FieldChange[];
  isDiverged: boolean;
}

export interface HeldWrite {
  id: string;
  actor: Actor;
  time: string;
  cause: 'corrected' | 'revoked';
  changes: FieldChange[];
  /** The file it was written to, if any. */
  path: string | null;
}

export interface Relation {
  label: string;
  direction: 'out' | 'in';
  memory: Memory;
}

export interface MemoryDetail extends Memory {
  /** Oldest first, and the newest 500 at most. */
  timeline: TimelineStep[];
  stepCount: number;
  provenance: Provenance;
  /** Who set each field last, with the text under `text`. */
  fieldSources: Record<string, { actor: Actor; time: string }>;
  undeclaredFields: string[];
  aliases: string[];
  placements: Placement[];
  held: HeldWrite[];
  /** What changed since the person last reviewed it, where that is news. */
  unreviewedChanges: FieldChange[];
  relations: Relation[];
  /** Entries under a corrections heading that refer to this one. Their author is not proven. */
  notes: Memory[];
  /** For such a note, the entries that it refers to. */
  refersTo: Memory[];
  /** Candidates for a merge. */
  lookAlikes: Memory[];
}

export interface Activity {
  /** Newest first. */
  steps: (TimelineStep & { memory: Memory })[];
  /** The timeline covers the `shownMemories` best of `totalMemories` matches. */
  shownMemories: number;
  totalMemories: number;
  /** The matches were not counted past that. */
  hasMore: boolean;
}

export const INBOX_REASONS = [
  'held',
  'differs',
  'changed',
  'finding',
  'lost',
  'unchecked',
  'file-edit',
  'pull',
  'written',
] as const;
export type InboxReason = (typeof INBOX_REASONS)[number];

/**
 * A `file-edit` or `pull` row groups memories. A `lost` row's id is a statement's, and an `unchecked`
 * row stands for a session, and a `finding` row's id is the finding's: none has memories. Any other row's id is its one memory's id.
 */
export interface InboxRow {
  id: string;
  reason: InboxReason;
  /** A few words on why: "Revoked, came back", "3 edits to CLAUDE.md". */
  label: string;
  /** The memory's text; for a group, a line for each of its first few. */
  text: string;
  time: string;
  actor: Actor;
  scope: Scope;
  memories: string[];
  /** Their versions, for a verdict's `seen`. */
  seen: Record<string, string>;
  /** For a `lost` or `unchecked` row. */
  session?: SessionName;
  /** What a short reply answers. */
  question?: string;
}

export interface InboxChange {
  memory: Memory;
  kind: 'added' | 'changed' | 'removed';
  /** The file that changed, if the change was to one. */
  path: string | null;
  /** For a pull, the author of its commit. */
  actor: Actor;
  changes: FieldChange[];
}

export interface MemoryFile {
  id: string;
  path: string;
  absolutePath: string;
  scope: Scope;
  checkout: string | null;
  /** Other paths that are links to this file. */
  links: string[];
  readers: string[];
  /** Why the file could not be read. */
  error: string | null;
  /** Something odd that was read anyway, such as an unclosed fence. */
  warnings: string[];
  /** Why Memoscope does not write to it. */
  readOnlyCause: string | null;
  entryCount: number;
  unreviewedCount: number;
  divergedCount: number;
}

export interface FileDetail extends MemoryFile {
  /** With secrets redacted. */
  lines: string[];
  /** Lines count from 1, and `endLine` belongs to the entry. */
  entries: { line: number; endLine: number; isDiverged: boolean; memory: Memory }[];
}

/** One change to a file: whole lines, from `line` on. */
export interface Hunk {
  line: number;
  before: string;
  after: string;
}

/** What a verdict does to one file that holds the memory. */
export interface FileEffect {
  fileId: string;
  path: string;
  absolutePath: string;
  checkout: string | null;
  readers: string[];
  /**
   * `unchanged` already says it, or has no place for the field. `skipped` is by choice or by design.
   * `failed` should have been written.
   */
  result: 'written' | 'deleted' | 'unchanged' | 'skipped' | 'failed';
  /** Why the file still has the old text. */
  cause: string | null;
  hunks: Hunk[];
}

export interface Plan {
  files: FileEffect[];
  /** The change drops a secret from a file. Memoscope has no copy, so undo cannot put it back. */
  dropsSecret: boolean;
  /** Words from the entry that a note for agents starts with. */
  noteKeywords: string;
  /** What the change costs that its files do not show. */
  warning?: string;
}

export interface Outcome {
  /** What `undo` takes. Null when there was nothing to do. */
  action: string | null;
  /** "Corrected 1 memory" */
  summary: string;
  memories: Memory[];
  files: FileEffect[];
  /** Other entries that still say the old text: twins, or a corrected topic's index line. */
  stillSaidIn: Memory[];
  /** As in its plan. */
  warning?: string;
}

export interface Project extends Scope {
  folders: string[];
  memoryCount: number;
  inboxCount: number;
  /** Memories that a file says against a verdict, so that agents still read the old text. */
  divergedCount: number;
  /** Pending losses in its sessions of this week. */
  pendingCount: number;
  findingCount: number;
}

export interface Overview {
  /** The store is a sample, and is deleted when Memoscope quits. */
  isDemo: boolean;
  isWelcomeDue: boolean;
  notifiesOfLosses: boolean;
  copy: CopyStatus;
  /** The inbox of all projects. It has ten losses at most, so it can be less than their sum. */
  inboxCount: number;
  /** `personal` comes last. */
  projects: Project[];
  types: MemoryType[];
  /** When it grows, what a hidden screen holds may have been erased. */
  purgeCount: number;
  /** What `undo` would take back. */
  lastAction: { action: string; summary: string } | null;
}

export interface ScanReport {
  projects: number;
  files: number;
  entries: number;
  sessions: number;
  compactions: number;
  /** Lines of transcripts that could not be read. */
  skippedLines: number;
  problems: { path: string; cause: string }[];
}

export interface Settings {
  globs: string[];
  /** Patterns of files and folders that are not read. They win over `globs`. */
  exclusions: string[];
  /** Projects whose files are not read. `wasLeftOut` is how their conversations stood before. */
  unwatched: { project: string; wasLeftOut: boolean }[];
  /** Projects whose agents are served approved versions only. */
  approvedOnly: string[];
  /** Projects whose conversations are neither copied nor shown. */
  leftOut: string[];
  /** The person has agreed to the first copy of conversations. */
  copiesConversations: boolean;
  /** The most tokens that one hook may give an agent. */
  budget: number;
  /** Projects whose agents get the top pending statements back after a compaction, unasked. */
  restoresPending: string[];
  /** The system shows a notification when a live session's compaction leaves a statement pending. */
  notifiesOfLosses: boolean;
  /** The window made this store, and the person has not yet seen what it found. */
  isWelcomeDue: boolean;
}

export interface Verification {
  ok: boolean;
  stateHash: string;
  events: number;
  problems: string[];
}
