import type { Environment } from '../environment.ts';
import type { HookDialect } from './dialect.ts';
import type { Installer } from './installer.ts';
import type { LoadRules } from './load-rules.ts';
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

/** Everything that Memoscope knows about one agent tool. */
export interface Harness {
  id: string;
  name: string;
  /** What the `std-env` package calls it when it runs a shell. */
  shellName?: string;
  /** How its MCP client introduces itself. */
  mcpClient?: RegExp;
  /** Files and folders in a project's root that show it to be in use there. */
  signs: string[];
  projectFiles: FileRule[];
  /** The file to make in a project's root when it has none that the harness reads. */
  instructionFile?: string;
  personalFolders?(environment: Environment): OutsideFolder[];
  /** What it keeps about a project elsewhere. `root` is the project's main checkout. */
  projectFolders?(environment: Environment, root: string): OutsideFolder[];
  /** The folders that it has been run in. */
  workingFolders?(environment: Environment): string[];
  /** Which files it loads, in what order and how far. */
  loadRules(): Promise<LoadRules>;
  hooks?: HookDialect;
  /** How its requests to a model read. */
  requests?(): Promise<RequestDialect>;
  /** How to connect it to Memoscope. */
  installer?(): Promise<Installer>;
  /** Its conversations on this machine. It looks at names and sizes only, so it is quick. */
  transcripts?(environment: Environment): Promise<TranscriptListing>;
}
