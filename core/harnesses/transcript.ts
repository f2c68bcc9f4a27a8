/** How a harness offers its conversations. Readers neither shorten nor redact what they give. */
import type { SessionFacts, SessionRecord } from '../sessions/records.ts';

/** Where a reading stopped. It is stored as JSON, so it must hold no text of the conversation. */
export type Cursor = Record<string, unknown>;

export interface Batch {
  /** Usually one. Old transcripts also hold their subagents' records. */
  sessions: { facts: SessionFacts; records: SessionRecord[] }[];
  cursor: Cursor;
  /** How much of `Transcript.bytes` has been read. */
  position: number;
  /** The first batch of a transcript that no longer goes on from the cursor, and so is read anew. */
  isRestart?: boolean;
  /** Lines in this batch that are corrupt or over the limit. */
  unreadable: number;
  /** Lines in this batch of a type, or in a shape, that the reader does not know. */
  unknown: number;
}

export interface Transcript {
  /** Its path, followed by `#` and the session's id where one file holds many. */
  key: string;
  bytes: number;
  modifiedAt: number;
  /** Differs whenever there may be something new to read. */
  stamp: string;
  /** The folder that the session ran in. It may have to open the file. */
  folder(): string | undefined | Promise<string | undefined>;
  /** Streams what follows the cursor, a few megabytes of source to a batch. Throws if it cannot. */
  read(cursor?: Cursor): AsyncIterable<Batch> | Iterable<Batch>;
}

export interface TranscriptListing {
  transcripts: Transcript[];
  /** Where a change means that there is something new. Some may not exist yet. */
  folders: string[];
  /** Stores that are there but cannot be listed, such as a database in an unknown format. */
  problems: { path: string; cause: string }[];
}
