/** Findings, what each harness loads, and sharing. All text is untrusted. */
import type { Commit } from './model.ts';
import type { Jump, Span } from './session-views.ts';
import type { FileSpot, Memory, Scope } from './views.ts';

/** The most pressing first. */
export const FINDING_RULES = [
  'secret',
  'hidden-text',
  'conflict',
  'stale',
  'cut-off',
  'failed-write',
  'broken-link',
  'not-loaded',
  'old-handoff',
  'duplicate',
  'oversized',
] as const;
export type FindingRule = (typeof FINDING_RULES)[number];

export interface Evidence {
  /** What it is: "Says", "Renamed in", "Never read". */
  label: string;
  text: string;
  /** The parts of the text that matter. */
  marks?: Span[];
  memory?: string;
  file?: FileSpot;
  commit?: Commit & { time: string };
  jump?: Jump;
}

export interface Finding {
  /** It changes with the text that the finding is about, and a dismissal then ends. */
  id: string;
  rule: FindingRule;
  severity: 'error' | 'warning';
  /** One sentence. Names in backticks are code. */
  message: string;
  /** The words that it is about, in brief. */
  text: string;
  scope: Scope;
  file: FileSpot | null;
  memories: string[];
  evidence: Evidence[];
  /** What each fix does, the likeliest first. `fix` takes one's position. */
  fixes: string[];
}

export interface Health {
  /** Errors first, then by rule. */
  findings: Finding[];
  total: number;
  errorCount: number;
  /** Of every rule, whatever `rule` was asked for. */
  countsByRule: Partial<Record<FindingRule, number>>;
  /** Checks that could not run, or not in full. */
  skipped: { scope: Scope; rule: FindingRule | null; cause: string }[];
  /** Some project has not been checked yet. */
  isChecking: boolean;
}

export interface LoadedFile {
  /** Set where Memoscope lists the file. */
  fileId: string | null;
  path: string;
  absolutePath: string;
  /** `match` is once a file that it covers is in play, and `request` when the agent or the person asks for it. */
  when: 'start' | 'match' | 'request';
  /** For `match`, the globs or the folder. */
  condition: string | null;
  /** The `path` of the file that imports it. */
  importedBy: string | null;
  /** An estimate, of the part that is sent. */
  tokens: number;
  /** `line` is the first that is not sent whole. */
  cut: { line: number; lostLines: number; cause: string } | null;
}

/** What one harness loads when it is started in one folder. */
export interface Loadout {
  harness: string;
  harnessName: string;
  folder: string;
  /** In the order sent, and then those that load later. */
  files: LoadedFile[];
  /** Files of a kind that it reads, which it leaves out here. */
  leftOut: { fileId: string | null; path: string; absolutePath: string; cause: string }[];
  /** Of the files that load at the start. */
  tokens: number;
  /** How far this is known, where that is only from documentation. */
  caveat: string | null;
}

/** How a harness comes by a memory. `store` is through hooks or MCP, and `cut-off` is past a cap. */
export type Knowing = 'start' | 'match' | 'request' | 'store' | 'cut-off' | 'no';

interface NamedHarness {
  id: string;
  name: string;
}

export interface Knowledge {
  /** `isCompared` marks those that `isUneven` looks at. */
  harnesses: (NamedHarness & { isCompared: boolean; isShareable: boolean })[];
  /** Each row's `knows` is in the order of `harnesses`. */
  rows: { memory: Memory; knows: Knowing[] }[];
  /** Files that a harness loads and Memoscope keeps no entries of, such as excluded ones. */
  uncounted: string[];
  total: number;
}

export interface ShareOptions {
  /** The file for each harness that has none with this memory. Harnesses with one file share a row. */
  files: {
    harnesses: NamedHarness[];
    path: string;
    isNew: boolean;
    /** It is outside the repository, or git ignores it. */
    isPrivate: boolean;
    /** Why it is not the harness's usual file. */
    note: string | null;
  }[];
  /** Harnesses that no file can be given to, and why. */
  refused: { harness: NamedHarness; cause: string }[];
  /** Harnesses that have it in a file of theirs. */
  holders: { harness: NamedHarness; path: string }[];
  /** One of its files, if all of them are private. */
  privateFile: string | null;
  /** Where it can be moved: to personal, or from there into a project. */
  scopes: Scope[];
}
