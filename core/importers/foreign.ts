import type { Relation, Retraction, TypeDefinition, Write } from '../ledger/events.ts';

/** A file or folder by its absolute path, or pasted lines. */
export type ForeignSource = { path: string } | { text: string };

type ForeignEvent = Write | Retraction | Relation | TypeDefinition;

/** What another tool holds, as events. Reading the same source again gives the same ids. */
export interface ForeignReading {
  /** "Neotoma database" */
  source: string;
  /** Checked and redacted, each after those that it supersedes. The ledger may have some already. */
  events: ForeignEvent[];
  /** What was left out or changed, as sentences. */
  notes: string[];
}
