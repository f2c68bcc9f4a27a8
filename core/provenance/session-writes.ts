import { eventAt } from '../ledger/read.ts';
import { innerOf } from '../ledger/stand-ins.ts';
import type { Store } from '../ledger/store.ts';

/** By memory, the observations that the sessions made: as their transcripts show, or as their MCP client said. */
export function writesOfSessions(store: Store, sessions: string[]): Map<string, Set<string>> {
  const rows = store.all<{ nativeId: string; scope: string }>(
    'SELECT native_id AS nativeId, scope FROM sessions WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(sessions),
  );
  const seqs = store.column<number>(
    `SELECT seq FROM events JOIN bodies USING (seq)
     WHERE kind IN ('origin', 'write', 'stand-in') AND instr(json, '"session":') AND coalesce(
       json ->> '$.trail[#-1].jump.session', json ->> '$.call.session',
       json ->> '$.event.trail[#-1].jump.session', json ->> '$.event.call.session'
     ) IN (SELECT value FROM json_each(?))`,
    JSON.stringify([...sessions, ...rows.map(({ nativeId }) => nativeId)]),
  );
  const writes = new Map<string, Set<string>>();
  for (const found of seqs.flatMap((seq) => eventAt(store, seq) ?? [])) {
    const event = innerOf(found);
    const { memory = '' } = event;
    const id = event.kind === 'origin' ? event.observation : event.id;
    writes.getOrInsert(memory, new Set()).add(id);
  }
  return writes;
}
