import type { SessionFacts, SessionRecord } from '../../sessions/records.ts';
import type { Batch } from '../transcript.ts';

/** A record before it has its id and time. */
export type Draft<Kind = SessionRecord> = Kind extends unknown ? Omit<Kind, 'id' | 'time'> : never;

type Findings = Pick<Batch, 'sessions' | 'unknown' | 'unreadable'>;

/** Collects the records of one batch, by session, and gives them their ids. */
export interface Recorder {
  /** Adds to what is known of a session, and so lists it in the batch. */
  learn(facts: SessionFacts): SessionRecord[];
  /** The records that one message of the harness makes. `tokens` goes on the first. */
  add(facts: SessionFacts, message: Origin, drafts: Draft[]): void;
  /** How many records it holds. */
  count(): number;
  findings: Findings;
}

interface Origin {
  id: string;
  time: number;
  tokens?: number;
}

export function createRecorder(): Recorder {
  const findings: Findings = { sessions: [], unknown: 0, unreadable: 0 };
  const sessions = new Map<string, Batch['sessions'][number]>();
  let count = 0;

  function learn(facts: SessionFacts): SessionRecord[] {
    let session = sessions.get(facts.nativeId);
    if (!session) {
      session = { facts: { nativeId: facts.nativeId }, records: [] };
      sessions.set(facts.nativeId, session);
      findings.sessions.push(session);
    }
    copyDefined(facts, session.facts);
    return session.records;
  }

  function add(facts: SessionFacts, { id, time: stated, tokens }: Origin, drafts: Draft[]): void {
    if (drafts.length === 0) return;
    // The ledger keeps it for good, and every list of sessions would fail on it.
    const time = isTime(stated) ? stated : 0;
    const records = learn(facts);
    count += drafts.length;
    drafts.forEach((draft, index) => {
      const origin = index === 0 ? { id, time } : { id: `${id}#${index}`, time };
      const record = copyDefined(draft, origin) as SessionRecord;
      if (index === 0 && tokens !== undefined) record.tokens = tokens;
      records.push(record);
    });
  }

  return { learn, add, count: () => count, findings };
}

export function isTime(value: number): boolean {
  return !Number.isNaN(new Date(value).getTime());
}

/** Absent fields stay absent, so that a later reading cannot erase what an earlier one found. */
function copyDefined(source: object, target: object): object {
  const [from, to] = [source, target] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in from) if (from[key] !== undefined) to[key] = from[key];
  return target;
}

/** What stands for a record of an unknown type that may be a compaction, lest it pass as harmless. */
export function suspectedCompaction(type: string): Draft[] {
  return /(?<!micro[_-]?)compact/i.test(type) ? [{ kind: 'compaction', carried: [] }] : [];
}
