import type { Item } from '../turn.ts';

/** An item as the last request had it. It holds no text. */
export interface Sent extends Pick<Item, 'key' | 'kind' | 'size'> {
  /** Of the records that it made. */
  ids: string[];
  /** For a result, those of its call. */
  callIds?: string[];
  /** A digest of how a long message starts, by which one that was cut is told from one that was edited. */
  opening?: string;
  /** It was history already in the first request, like the examples that a client puts before every chat. */
  isGiven?: true;
  isStubbed?: true;
  asksForSummary?: true;
}

export interface History {
  sent: Sent[];
  /** Instructions as of the latest shrinking. Those that it began with have no record. */
  context: { key: string; id?: string }[];
}

/** One conversation across requests. It is stored as JSON, so that a restart finds it again. */
export interface Thread extends History {
  session: string;
  harness: string;
  nativeId: string;
  parent?: string;
  isNamed: boolean;
  scope: string;
  /** Those of its first request and of its latest. */
  roles: [first: string[], latest: string[]];
  /** Hashed words of its recent prompts, by which a summary is told from another conversation's. */
  words: string[];
  time: number;
  /** Counts requests, so that a reply is not taken for that of a later one. */
  turns: number;
  responseId?: string;
  /** How it stood before it last shrank, and the records since. A side request looks like shrinking until the history is back. */
  before?: History & { ids: string[]; turn: number };
  /** A digest of the memories that it was last given. */
  given?: string;
  /** The same for the last request that the upstream answered. */
  accepted?: string;
}
