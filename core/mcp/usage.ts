/** Who called, and what they were given. It is recorded after the answer, which need not wait. */
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { asName, type Json } from '../json.ts';
import { noteActivity } from '../hooks/activity.ts';
import type { CallId } from '../ledger/events.ts';
import { MCP_HARNESS, type SessionRecord } from '../sessions/records.ts';
import type { Answer } from './answer.ts';

interface Use {
  context: Context;
  agent: string;
  answer: Answer;
  time: number;
}

export interface UsageLog {
  identify(meta: Json): CallId;
  note(context: Context, agent: string, answer: Answer): void;
  flush(): Promise<void>;
}

const QUIET_MS = 40;
const MOST_WAITING = 2000;
const CALL_KEYS = [...HARNESSES.flatMap(({ mcpCallKey }) => mcpCallKey ?? []), 'callId'];

export function usageLog(): UsageLog {
  /** Stands for a session where the client names none. */
  const connection = `${Date.now().toString(36)}-${process.pid}`;
  let waiting: Use[] = [];
  let count = 0;
  const timer = setTimeout(() => void log.flush(), QUIET_MS).unref();

  const log: UsageLog = {
    // A server can outlive a session, so a session id in its environment would go stale.
    identify: (meta) => ({
      session: asName(meta.threadId) ?? asName(meta.sessionId),
      id: CALL_KEYS.map((key) => asName(meta[key])).find((id) => id !== undefined),
      connection,
    }),
    note(context, agent, answer) {
      if (!answer.hasWritten && !answer.delivered?.length) return;
      if (waiting.push({ context, agent, answer, time: Date.now() }) >= MOST_WAITING)
        void log.flush();
      timer.refresh();
    },
    async flush() {
      const uses = waiting;
      waiting = [];
      // A log that cannot be written must not take the server down.
      if (uses.length > 0)
        await record(uses, () => `${connection}-${(count += 1)}`).catch(() => undefined);
    },
  };
  return log;
}

async function record(uses: Use[], nextId: () => string): Promise<void> {
  const [{ pack }, { append }] = await Promise.all([
    import('../sessions/passage.ts'),
    import('../ledger/commit.ts'),
  ]);
  const keyOf = ({ agent, context: { call, checkout } }: Use): string =>
    [agent, checkout?.project, call?.session ?? call?.connection].join(' ');
  for (const [nativeId, own] of Map.groupBy(uses, keyOf)) {
    const [{ context, agent, time }] = own as [Use];
    const { store, checkout, caller } = context;
    const given = new Set<string>();
    const records = own.flatMap(({ answer: { delivered = [] }, time: at }): SessionRecord | [] => {
      const lines = delivered
        .map(({ id, text }) => `[${id.slice(0, 8)}] ${text}`)
        .filter((line) => given.size < given.add(line).size);
      return lines.length === 0
        ? []
        : { kind: 'load', id: nextId(), time: at, text: lines.join('\n') };
    });
    const session = {
      scope: checkout?.project ?? PERSONAL,
      harness: MCP_HARNESS,
      facts: { nativeId, title: caller.name },
      start: -1,
      time,
    };
    const passages = records.length > 0 ? pack(session, records) : [];
    for (const passage of passages) store.writeUnsynced(() => append(store, passage));
    store.writeUnsynced(() => {
      for (const [kind, isOfKind] of [
        ['write', true],
        ['delivery', false],
      ] as const) {
        const last = own.findLast(({ answer }) => Boolean(answer.hasWritten) === isOfKind);
        if (last) noteActivity(store, agent, kind, last.time);
      }
    });
  }
}
