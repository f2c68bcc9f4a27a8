/** How a harness says which files it loads. */
import type { LoadedFile } from '../../shared/health-views.ts';
import type { Environment } from '../environment.ts';
import type { FileRecord } from '../files/records.ts';

/** A file that a harness can read. Its text is raw, so it never leaves core. */
export interface Source {
  /** Absolute, as the harness finds it. */
  path: string;
  realPath: string;
  record?: FileRecord;
  /** With their line ends. */
  lines: string[];
  bytes: number;
}

/** A line that is sent. `index` is its place in the file, from 0. */
export interface SentLine {
  index: number;
  text: string;
}

export interface Load {
  source: Source;
  when: LoadedFile['when'];
  condition?: string;
  importedBy?: Source;
  followsImports?: boolean;
  /** Unset where the whole file is. */
  sent?: SentLine[];
  /** `index` is the first line that is not sent whole. */
  cut?: { index: number; cause: string; excessBytes?: number };
}

export interface Omission {
  path: string;
  /** To follow "because". */
  cause: string;
  /** The files that switch it off. */
  hiddenBy?: string[];
  /** It is another harness's file, which this one takes only for want of its own. */
  isFallback?: boolean;
}

/** Who names a path, which decides where it may lead. `harness` is for the places that it looks in. */
export type NamedBy = 'person' | 'harness' | 'repository';

/** One start of a harness in a folder. */
export interface Launch {
  environment: Environment;
  /** The checkout's. */
  root: string;
  folder: string;
  /** The memory files inside the checkout, as absolute paths. A link is listed like a file. */
  projectFiles: string[];
  /** Every harness's `rulesFolder`. */
  rulesFolders: string[];
  exists(path: string): boolean;
  /** Whether a repository's pattern may learn the names of the files in a folder. */
  mayList(folder: string): boolean;
  /** Gives nothing for a file that is missing or loaded already, or that cannot be read, which it notes. */
  open(path: string, namedBy?: NamedBy): Source | undefined;
  /** A settings file, or no settings if it is missing or does not parse. */
  settings(
    path: string,
    parse: (text: string) => unknown,
    namedBy?: NamedBy,
  ): Record<string, unknown>;
  load(load: Load): void;
  leaveOut(omission: Omission): void;
}

export interface LoadRules {
  caveat?: string;
  /** The files from the root down to the starting folder have one cap between them. */
  sharesCap?: boolean;
  /** Loads what is sent with the first request, in order. */
  atStart(launch: Launch): void;
  /** Then what the folders below bring in, once a file there is in play. */
  onMatch?(launch: Launch): void;
  /** And last what the agent opens for itself. */
  onRequest?(launch: Launch): void;
}

export type Timing = Pick<Load, 'when' | 'condition'>;
