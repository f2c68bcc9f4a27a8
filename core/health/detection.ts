/** What a rule is given, and what it gives back. */
import type { Evidence, FindingRule } from '../../shared/health-views.ts';
import type { Fields } from '../../shared/model.ts';
import type { FileSpot } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { FileRecord, TrackedEntry } from '../files/records.ts';
import type { TrailStep } from '../ledger/session-events.ts';
import type { Range } from '../markdown/lines.ts';
import type { Checkout } from '../projects/checkouts.ts';

export interface ExaminedFile extends FileRecord {
  entries: TrackedEntry[];
  /** As on disk, with line ends and secrets. Empty if it cannot be read, or has changed since its entries were. */
  lines: string[];
}

/** One memory as it stands in one file, or in the store alone. Its secrets are hidden. */
export interface Claim {
  memory: string;
  type: string;
  name?: string;
  fields: Fields;
  /** Its fields' values, a line each. */
  text: string;
  /** The headings above it. */
  context: string[];
  place?: { file: ExaminedFile; entry: TrackedEntry };
  /** For one in the store alone. */
  changedAt?: number;
}

/** One checkout, or the person's own files. */
export interface Examination {
  context: Context;
  checkout: Checkout;
  files: ExaminedFile[];
  claims: Claim[];
  /** The person's own, where the checkout is a project's. */
  personalClaims: Claim[];
  /** Whether the absolute path exists. The findings are made again once that, or a file's content, changes. */
  exists(path: string): boolean;
  /** Says that a check could not run, or not in full. */
  skip(rule: FindingRule, cause: string): void;
}

/** A version of a memory file. A fix refuses once the file has moved on. */
export interface FileVersion {
  path: string;
  hash: string | null;
}

/** It is stored with its finding, so it holds no secret. Lines count from 0, and ranges leave out their end. */
export type Remedy =
  | { kind: 'correct'; memory: string; fields: Fields }
  | { kind: 'revoke'; memories: string[] }
  /** Takes one entry out of its file, and merges its memory into the other. */
  | { kind: 'drop-copy'; memory: string; slot?: string; into: string }
  | { kind: 'save'; text: string; said: TrailStep }
  /** Replaces lines that are no entry, or adds some. */
  | { kind: 'lines'; file: FileVersion; range: Range; lines: string[] }
  /** Moves the lines under the heading that `range` starts with into the new file `to`, and leaves a pointer. */
  | { kind: 'move-section'; file: FileVersion; range: Range; to: string }
  | { kind: 'remove-secrets' | 'remove-hidden'; file: FileVersion; range: Range };

export interface Fix {
  label: string;
  remedy: Remedy;
  /** It holds for the examined checkout alone, so no verdict may take it to the others. */
  isLocal?: boolean;
}

export interface Detection {
  rule: FindingRule;
  severity: 'error' | 'warning';
  message: string;
  text: string;
  /** What it is about: paths and words, but no line numbers. A dismissal lasts until these change. */
  key: string[];
  file?: FileSpot;
  memories: string[];
  evidence: Evidence[];
  fixes: Fix[];
}

export type Rule = (examination: Examination) => Detection[] | Promise<Detection[]>;
