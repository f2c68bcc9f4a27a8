/** What the operations on snapshots, imports, purges and backups return. All text is untrusted. */
import type { Fields, Status } from './model.ts';
import type { FieldChange, Plan, Scope } from './views.ts';

export const EXPORT_FORMATS = ['jsonl', 'json', 'markdown', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** How far a long operation has come. `total` is 0 where that is not known. */
export interface Progress {
  /** "Checking the file" */
  label: string;
  done: number;
  total: number;
}

export interface Exported {
  path: string;
  format: ExportFormat;
  /** What `count` counts. */
  unit: 'event' | 'memory' | 'statement';
  count: number;
  bytes: number;
}

export interface NamedSnapshot {
  name: string;
  time: string;
}

/** A memory as one side of a comparison has it. */
export interface Version {
  id: string;
  type: string;
  name: string | null;
  text: string;
  fields: Fields;
  status: Status;
  scope: Scope;
}

/** The later side's version, or the earlier one where the later side has none. */
export interface Differing extends Version {
  /** Null where the earlier side has no such memory. */
  statusBefore: Status | null;
  changes: FieldChange[];
}

export const DIFFERENCES = ['added', 'changed', 'revoked', 'reviewed'] as const;
export type DifferenceKind = (typeof DIFFERENCES)[number];

/**
 * `added` includes what was restored, and `revoked` what was removed from its files: `status` tells.
 * `reviewed` memories say the same under another status. Each list is cut to the limit asked for.
 */
export interface Comparison extends Record<DifferenceKind, Differing[]> {
  totals: Record<DifferenceKind, number>;
  /** Where a glance left out the memories that have not been touched since then. */
  touchedSince?: string;
}

/** What a roll-back, or the revocation of a session's writes, would do. */
export interface ReversalPlan extends Plan {
  /** The first 500. `changes` lead from what the memory says now to what it will say. */
  memories: (Differing & { effect: 'revoke' | 'revert' | 'restore' })[];
  total: number;
}

/** The same for a preview and for the import itself. */
export interface ImportReport {
  /** "Memoscope archive", "Neotoma database" */
  source: string;
  /** Only an archive has verdicts to trust, and only the other sources take a `scope`. */
  isArchive: boolean;
  /** Events in the file that the store lacks, and those that it has. */
  events: number;
  known: number;
  /** Memories that the store lacks, and those that it has and that gain events. */
  added: number;
  updated: number;
  /** New verdicts and purges. They count only with `trust`. */
  verdicts: number;
  purges: number;
  /** How many memories and conversations of this store those purges erase or change. A note tells of them. */
  erased: number;
  /** `hasFolder` is false for a project that has no checkout on this machine. */
  scopes: (Scope & { hasFolder: boolean })[];
  /** The first few new memories. */
  samples: { type: string; name: string | null; text: string }[];
  /** What was left out or changed on the way in, as sentences. */
  notes: string[];
}

export interface PastImport {
  /** Null for pasted text. */
  path: string | null;
  source: string;
  time: string;
  /** What to pass to `import` again to finish it. */
  trust: boolean;
  scope: string | null;
  isFinished: boolean;
}

export const PURGE_KINDS = ['memory', 'session', 'project'] as const;
export type PurgeKind = (typeof PURGE_KINDS)[number];

/** The same for a preview and for the purge itself. */
export interface PurgeReport {
  kind: PurgeKind;
  /** Its text, title or name. */
  title: string;
  /** How many are erased whole. */
  memories: number;
  sessions: number;
  /** Other memories whose every version quotes the text. They are among those that are erased whole. */
  emptiedMemories: Version[];
  /** Other memories that lose the versions that quote it, and keep the rest. */
  quotingMemories: Version[];
  /** How many other conversations have the text blanked. */
  quotingSessions: number;
  /** For a session, the memories that it wrote. They stay. */
  keptMemories: Version[];
  /** How many backups are replaced by one new one. */
  backups: number;
  /** How many damaged stores, set aside by recoveries, are deleted. */
  damagedStores: number;
  /** What Memoscope does not erase, and still holds the text. */
  outside: {
    path: string;
    kind: 'memory file' | 'git history' | 'transcript' | 'export' | 'import';
  }[];
}

/** What is on record of a purge. */
export interface PastPurge {
  id: string;
  kind: PurgeKind;
  time: string;
  /** Its project's name. A purged project has none left, so there it is the folder, if one is known. */
  project: string | null;
  /** How many it named. Null for a project, whose tombstone lists no memories of its own. */
  memories: number | null;
  sessions: number;
  /** Its text is refused, or its session or project is not read, until `liftPurge`. */
  isInForce: boolean;
  /** False while traces may be left. The next scan finishes it. */
  isFinished: boolean;
}

export interface Backup {
  /** Its file's name. */
  id: string;
  path: string;
  time: string;
  bytes: number;
  /** `upgrade` was made before a migration. */
  reason: 'daily' | 'manual' | 'purge' | 'upgrade';
}

export interface Recovery {
  backup: Backup;
  /** Newer events that could still be read from the damaged store. */
  salvaged: number;
  /** Where the damaged store is now. Null if a purge had to erase it. */
  setAside: string | null;
}

/** Each list is newest first. */
export interface Snapshots {
  named: NamedSnapshot[];
  imports: PastImport[];
  purges: PastPurge[];
}
