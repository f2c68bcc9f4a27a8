/** What the operations on conversations and receipts return. All text is untrusted. */
import type { FileEffect, Scope } from './views.ts';

export const FATES = ['kept', 'reloaded', 'partial', 'changed', 'missing', 'unknown'] as const;
export type Fate = (typeof FATES)[number];

export const FATE_LABELS: Record<Fate, string> = {
  kept: 'Kept',
  reloaded: 'Reloaded',
  partial: 'Partly',
  changed: 'Changed',
  missing: 'Not found',
  unknown: 'Unknown',
};

/** The person's words, the agent's conclusions, and commands and files. */
export const ITEM_KINDS = ['user', 'agent', 'tool'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Offsets into a text, the end excluded. */
export type Span = [start: number, end: number];

/** A place in a conversation, as `conversation` takes it. */
export interface Jump {
  session: string;
  record: string;
}

export interface SessionName {
  id: string;
  /** The harness's own id. */
  nativeId: string;
  /** The harness's id, such as `claude-code`, and its name. */
  harness: string;
  harnessName: string;
  title: string;
}

export interface SessionRow extends SessionName {
  scope: Scope;
  /** Set for a subagent. */
  parent: SessionName | null;
  startedAt: string;
  lastAt: string;
  /** It was written to in the last half hour. */
  isLive: boolean;
  compactionCount: number;
  pendingCount: number;
  /** Lines of its transcript that could not be read. */
  skippedLines: number;
  /** Why its receipts may be incomplete: a format that is not understood, a read that failed. */
  problem: string | null;
}

/** A harness compacts by hand or by itself. The proxy sees the others, and `budget` is its own. */
export type Trigger = 'manual' | 'auto' | 'summary' | 'window' | 'cleared' | 'budget';

export interface Compaction {
  /** Counts from 1. */
  number: number;
  record: string;
  time: string;
  trigger: Trigger | null;
  tokensBefore: number | null;
  tokensAfter: number | null;
  /** `none` is a harness that wrote no summary, so only what was carried over is left. */
  summary: 'readable' | 'encrypted' | 'unavailable' | 'none';
  /** A sentence on what could not be checked, if anything. */
  caveat: string | null;
}

export interface SessionDetail extends SessionRow {
  /** Oldest first. */
  compactions: Compaction[];
  /** Context in use, in order and at most 300 points. `after` counts the compactions so far. */
  usage: { time: string; tokens: number; after: number }[];
  contextWindow: number | null;
  counts: Record<ItemKind, number>;
  subagents: SessionRow[];
}

/** Two texts that are alike but for a number, a name or a polarity. */
export interface Difference {
  kind: 'number' | 'name' | 'polarity';
  /** The words on each side. For a polarity, one side may be empty. */
  said: string;
  found: string;
}

/** Where a statement stands now. */
export type Standing =
  | 'pending'
  | 'at-risk' // a live session has it only in its context
  | 'dismissed'
  | 'rescued'
  | 'saved' // a memory says it
  | 'reversed' // the person said otherwise later
  | 'repeated' // the person said it again after it was dropped
  | 'in-context'
  | 'unchecked' // the summary could not be read
  | 'passing'; // dropped, but it does not read as a standing rule, decision or fact

export interface Statement {
  /** What `statement`, `rescue` and `dismiss` take. It is the same in every receipt. */
  id: string;
  kind: ItemKind;
  text: string;
  /** What a short reply answers. */
  question: string | null;
  /** It comes from a plan that the agent wrote and the person approved. */
  isFromPlan: boolean;
  time: string;
  jump: Jump;
  /** One for each of `Receipt.columns`. Null where it had not been said yet. */
  fates: (Fate | null)[];
  standing: Standing;
  /** For `rescued` and `saved`: the memory, and the file that holds it. */
  memory: { id: string; path: string | null } | null;
}

export interface Receipt {
  /** The numbers of the compactions shown: the latest twelve. */
  columns: number[];
  /** Pending first, by rank, then at risk, then the rest as they were said. */
  statements: Statement[];
  total: number;
}

/** A text with the part that matters, and the words in that part that differ. */
export interface Quote {
  text: string;
  focus: Span;
  marks: Span[];
}

export interface Finding {
  compaction: number;
  fate: Fate;
  /** Where the closest line stands: "summary 2", "a message carried over", "CLAUDE.md". */
  source: string | null;
  /** With a line or so around it. Null when nothing comes close. */
  closest: Quote | null;
  difference: Difference | null;
  /** A sentence: which part is gone, that it may be there in translation, why it is unknown. */
  note: string | null;
}

export interface StatementDetail extends Statement {
  session: SessionName;
  scope: Scope;
  /** The statement in its message. The marks are what the latest finding lacks or has changed. */
  said: Quote;
  /** One for each compaction in the receipt's columns since it was said, oldest first. */
  findings: Finding[];
}

/** One compaction in full, as the `receipts` command prints it. */
export interface CompactionReceipt extends Compaction {
  /** The harness's own id. */
  session: string;
  harness: string;
  title: string;
  problem: string | null;
  /** The harness's ids of the earlier messages that the model was still sent. */
  carried: string[];
  items: {
    id: string;
    kind: ItemKind;
    text: string;
    question: string | null;
    fate: Fate;
    pending: boolean;
    closest: string | null;
    note: string | null;
  }[];
}

export interface RescuePlan {
  /** What the editor starts with. A short reply has its question in front. */
  text: string;
  /** The memory files that it can go to, the likeliest first. Empty if the project's folder is gone. */
  targets: { path: string; readers: string[]; isNew: boolean }[];
  /** Where it goes unless told: one of the targets, or null for the store alone. */
  defaultTarget: string | null;
  /** What would be written for the given text and target. */
  files: FileEffect[];
}

type EntryKind =
  | 'prompt' // the person
  | 'task' // what a parent agent asked of a subagent
  | 'reply'
  | 'call'
  | 'load' // a memory file or a hook's text entered the context
  | 'notice' // text in the person's place that is not theirs
  | 'compaction'
  | 'summary';

export interface ConversationEntry {
  record: string;
  kind: EntryKind;
  time: string;
  /** A few words: "Ran", "Edited", "Loaded CLAUDE.md", "Compaction 2 · auto", "Answer". May be empty. */
  label: string;
  /** For a call, its command or path. */
  text: string;
  /** For a prompt, the question that it answers. */
  question: string | null;
  /** For an edit, the lines that went and came. For another call, `added` is its arguments. */
  removed: string | null;
  added: string | null;
  /** An excerpt of a call's result. */
  output: string | null;
  isError: boolean;
  /** It is on a branch that was cancelled or rewound, so the model no longer has it. */
  isAbandoned: boolean;
  /** The subagent's session, for a call that started one. */
  subagent: string | null;
}

export interface ConversationPage {
  entries: ConversationEntry[];
  /** The position of the first of them. */
  offset: number;
  total: number;
}

export interface HistoryMatch {
  /** The harness's own id. */
  session: string;
  harness: string;
  harnessName: string;
  title: string;
  speaker: 'person' | 'agent';
  /** The part of the message around the words. */
  text: string;
  time: string;
  jump: Jump;
}

export interface Delivery {
  session: SessionName;
  time: string;
  /** "loaded from CLAUDE.md", "read with a shell command", "given by a hook" */
  how: string;
  /** The transcript records no loads, so this follows from the harness's rules. */
  isInferred: boolean;
  jump: Jump | null;
}

/** The transcripts on this machine, by project. */
export interface ProjectTranscripts extends Scope {
  folder: string | null;
  harnesses: string[];
  sessions: number;
  bytes: number;
  isLeftOut: boolean;
  skippedLines: number;
}

export interface CopyStatus {
  /** There are transcripts, and the person has not yet agreed to the first copy. */
  awaitsConsent: boolean;
  /** Of the projects that are not left out. They differ while a copy is under way. */
  bytes: number;
  copiedBytes: number;
}
