/** The ledger's records of conversations. Their JSON is the stored format too. */
import type { Actor } from '../../shared/model.ts';
import type { Difference, Jump, Span } from '../../shared/session-views.ts';
import type { SessionFacts } from '../sessions/records.ts';
import type { Envelope } from './events.ts';

/** A run of a session's records. One event for each record would cost more than the text. */
export interface Passage extends Envelope {
  kind: 'passage';
  harness: string;
  facts: SessionFacts;
  /** How many records of the session come before it, or -1 for what hooks saw. */
  start: number;
  /** `SessionRecord[]` as JSON, then Brotli, then Base64. */
  records: string;
  /** It comes from an archive that had only the cited records of the session: this many in all. */
  excerpt?: number;
}

/** One step of a conversation on the way to a memory. */
export interface TrailStep {
  kind: 'prompt' | 'task' | 'turn' | 'call';
  time: number;
  summary: string;
  text: string;
  focus?: Span;
  jump: Jump;
}

/** The author of an observation, learnt later from a transcript. It supersedes nothing. */
export interface Origin extends Envelope {
  kind: 'origin';
  memory: string;
  observation: string;
  actor: Actor;
  /** Oldest first, and ending in the call that wrote the memory. */
  trail: TrailStep[];
  /** `replaces` is the sentence of the memory that `statement` should have been. */
  differs?: Difference & { statement: string; replaces: string };
}

/** The person's verdict on statements that are no memories, or the undoing of one. */
export interface Dismissal extends Envelope {
  kind: 'dismissal';
  action: string;
  statements: string[];
  undoes?: string;
}
