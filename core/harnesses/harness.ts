import type { Environment } from '../environment.ts';
import type { HookDialect } from './dialect.ts';
import type { Installer } from './installer.ts';
import type { LoadRules } from './load-rules.ts';
import type { MistakeTest } from './mistakes.ts';
import type { RequestDialect } from './requests.ts';
import type { TranscriptListing } from './transcript.ts';

/** Files of one kind, as a glob from their folder. A leading `**` means "in any subfolder too". */
export interface FileRule {
  glob: string;
  /** The harness leaves the file out when one of these stands beside it. */
  unless?: string[];
  /** The harness follows `@path` imports in it. */
  hasImports?: boolean;
  /** Every file but `MEMORY.md` is a topic: one memory, with a line in that index. */
  holdsTopics?: boolean;
  /** Why Memoscope must not write to it. */
  readOnlyCause?: string;
}

/** A folder of memory files outside any repository. */
export interface OutsideFolder {
  folder: string;
  /** Stands for the folder in the ledger, which holds no absolute paths. */
  label: string;
  rules: FileRule[];
}

/** Everything that Memoscope knows about one agent tool. Hooks load it, so the bulk is lazy. */
export interface Harness {
  id: string;
  name: string;
  /** Its place in every list. Where two harnesses claim something, the earlier one has it. */
  order: number;
  /** What the `std-env` package calls it when it runs a shell. */
  shellName?: string;
  /** How its MCP client introduces itself. */
  mcpClient?: RegExp;
  /** Its own key, in an MCP request's `_meta`, for the id of the call. */
  mcpCallKey?: string;
  /** The environment variable in which it names the project to an MCP server. */
  projectVariable?: string;
  /** Files and folders in a project's root that show it to be in use there. */
  signs: string[];
  projectFiles: FileRule[];
  /** More of them, which its settings name. */
  configuredFiles?(environment: Environment, root: string): Promise<FileRule[]>;
  /** Files in a project that people make for it, and that it does not load. */
  unloadedFiles?: FileRule[];
  /** Files in the home folder, which it finds by looking in a project's ancestors. */
  homeFiles?: FileRule[];
  /** A folder whose files speak for the folder that holds it. */
  rulesFolder?: string;
  /** The file to make in a project's root when it has none that the harness reads. */
  instructionFile?: string;
  /** Other names under which it reads general instructions. */
  otherMainFiles?: string[];
  /** How the paths of the rest of its memory files look in a shell command. */
  memoryPath?: RegExp;
  /** It loads only the first lines of the index in its outside folder with this label. */
  indexCap?: { label: string; lines: number };
  /** Whether to warn before a new file switches off one that it reads. Unset means always. */
  mindsShadowing?(environment: Environment): boolean;
  personalFolders?(environment: Environment): OutsideFolder[];
  /** What it keeps about a project elsewhere. `root` is the project's main checkout. */
  projectFolders?(environment: Environment, root: string): OutsideFolder[];
  /** The folders that it has been run in. */
  workingFolders?(environment: Environment): Promise<string[]>;
  /** Which files it loads, in what order and how far. */
  loadRules(): Promise<LoadRules>;
  /** Why it passes over a file that was written for it. */
  mistakes?(): Promise<{ mistakeOf: MistakeTest }>;
  hooks?: HookDialect;
  /** How its requests to a model read. */
  requests?(): Promise<RequestDialect>;
  /** How to connect it to Memoscope. */
  installer?(): Promise<Installer>;
  /** Its conversations on this machine. It looks at names and sizes only, so it is quick. */
  transcripts?(environment: Environment): Promise<TranscriptListing>;
}
