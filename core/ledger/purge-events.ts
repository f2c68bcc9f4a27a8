/** The ledger's records of what was erased, and of what takes its place. Their JSON is the stored format too. */
import type { PurgeKind } from '../../shared/snapshot-views.ts';
import type { Envelope, MemoryEvent } from './events.ts';

/** Recognises a text without holding it: a hash of its start, its length, and its digest. */
export type Fingerprint = [anchor: number, length: number, digest: string];

/** What must not be in the store, now or later. */
export interface Purge {
  kind: PurgeKind;
  memories?: string[];
  fingerprints?: Fingerprint[];
  /** Of a memory's names and values, which may stand elsewhere for their own reasons. */
  mentions?: Fingerprint[];
  /** The names of its own files. Other projects use the same names, so these count only in its scope. */
  fileNames?: Fingerprint[];
  /** Of texts too short to be looked for inside others. */
  textKeys?: string[];
  sessions?: string[];
  /** Of the records that forks of those sessions have copied, or may copy. */
  records?: string[];
  /** For a project, which is the tombstone's scope: the keys by which its clones are known. */
  keys?: string[];
}

/** Erases the bodies of events, whether they came before it or come after. */
export interface Tombstone extends Envelope {
  kind: 'tombstone';
  erases: string[];
  purge?: Purge;
  /** The tombstone whose purge ends. What it erased stays erased. */
  lifts?: string;
}

/** What is left of an event whose body was erased. */
export interface Erased extends Envelope {
  kind: 'erased';
}

/** Says nothing, but lets the events that supersede it go on. */
export interface Blank extends Envelope {
  kind: 'blank';
  memory: string;
  supersedes: string[];
}

/** Counts as `event` for as long as the ledger has no body under that id. */
export interface StandIn extends Envelope {
  kind: 'stand-in';
  memory: string;
  event: MemoryEvent | Blank;
  /** It is what an archive that the person did not trust was allowed to say. */
  isUntrusted?: true;
}
