/** How a harness speaks to its hooks. */
import type { Environment } from '../environment.ts';
import type { Json } from '../json.ts';
import type { Draft } from './reading/recorder.ts';
import type { Transcript } from './transcript.ts';

/** `compacted` is a start after a compaction. `other` only leaves something to record. */
export type Moment = 'start' | 'compacted' | 'prompt' | 'tool' | 'compacting' | 'stop' | 'other';

export interface HookCall {
  event: string;
  moment: Moment;
  /** The harness's own id. A subagent has one of its own, and a parent. */
  session: string;
  parent?: string;
  /** It starts with the history of another session, which the harness does not name. */
  isFork?: boolean;
  folder?: string;
  /** The transcripts that it names, and that exist. */
  transcripts: string[];
  /** The ids of the turn and the call, which tell it from another with the same words. */
  turn?: string;
  callId?: string;
  /** The part of the payload that is worth keeping. It is redacted before it is spooled. */
  content: {
    prompt?: string;
    reply?: string;
    summary?: string;
    tool?: string;
    input?: Json;
    output?: string;
    isError?: boolean;
  };
}

export interface HookDialect {
  /** Knows its own payloads, if it also runs the hooks in another harness's settings. */
  recognises?(payload: Json): boolean;
  /** Nothing for an event that Memoscope has no use for. */
  understand(payload: Json): HookCall | undefined;
  /** What to print so that the text reaches the model. Nothing where it cannot. */
  answer(call: HookCall, text: string, isStartStale?: boolean): string | undefined;
  /** It reads its instruction files again when they change, or after a compaction. */
  rereadsFiles: boolean;
  /** What a session was given at its start is not part of its history, so each start gives it anew, and an answer can ask for one. */
  forgetsStart?: boolean;
  /** No hook runs after its compactions. */
  isSilentAfterCompaction?: boolean;
  /** Loaded when the spool is taken in, not by the hook. */
  sightings(): Promise<Sightings>;
}

export interface Sightings {
  /** The records that a hook saw, as its transcript would have them. */
  recordsOf(call: HookCall): Draft[];
  transcriptsOf(call: HookCall, environment: Environment): Transcript[];
}
