/** The part of conversations that goes into an archive: what is cited, or when asked for, all. */
import { PERSONAL } from '../../shared/model.ts';
import { mayQuote, type Extent } from '../exporting/extent.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import { eventAt } from '../ledger/read.ts';
import { innerOf } from '../ledger/stand-ins.ts';
import type { Passage } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import { passagesOf, recordAt, unpack } from '../sessions/passage.ts';
import { findSessions, inScopes, type Session } from '../sessions/read.ts';
import { messageIdOf, type SessionRecord } from '../sessions/records.ts';

type Unpacked = Omit<Passage, 'records'> & { records: readonly SessionRecord[] };

/** What the fates of the person's statements are worked out from. */
const CITED_BY_RECEIPTS = new Set(['prompt', 'withdrawal', 'compaction', 'summary']);

/** Notes the records that events cite, by session, and keeps out quotes from other projects. */
export function citations(
  store: Store,
  extent: Extent,
): { records: Map<string, Set<string>>; admit(event: LedgerEvent): LedgerEvent | undefined } {
  const records = new Map<string, Set<string>>();
  return {
    records,
    admit(outer) {
      const event = innerOf(outer);
      const steps = event.kind === 'origin' ? event.trail : 'said' in event ? [event.said] : [];
      if (steps.every(({ jump }) => mayQuote(store, extent, jump.session))) {
        for (const { jump } of steps)
          records.set(
            jump.session,
            (records.get(jump.session) ?? new Set<string>()).add(jump.record),
          );
        return outer;
      }
      if (!('said' in event)) return undefined;
      Object.assign(event.said, { text: '', focus: undefined });
      return outer;
    },
  };
}

export function* conversationLines(
  store: Store,
  extent: Extent,
  cited: Map<string, Set<string>>,
  isWhole: boolean,
): Generator<Unpacked> {
  const { scopes, selection, moment } = extent;
  const [inScope, ...parameters] = inScopes(scopes);
  const compacted = new Set(
    selection ? [] : store.column<string>('SELECT DISTINCT session FROM compactions'),
  );
  for (const session of findSessions(store, `${inScope} ORDER BY started_at, id`, ...parameters)) {
    const isCompacted = compacted.has(session.id);
    if (!cited.has(session.id) && !isCompacted && (!isWhole || selection)) continue;
    if (isWhole && session.lastAt <= (moment?.time ?? Infinity)) {
      yield* passagesIn(store, session);
      continue;
    }
    const ids = new Set([
      ...(cited.get(session.id) ?? []),
      ...(isCompacted ? carriedIn(store, session) : []),
    ]);
    // What a harness loads includes the person's own files.
    const hasLoads = scopes?.includes(PERSONAL) ?? true;
    const isCited = (record: SessionRecord): boolean =>
      ids.has(record.id) ||
      ids.has(messageIdOf(record)) ||
      (isCompacted && (CITED_BY_RECEIPTS.has(record.kind) || (hasLoads && record.kind === 'load')));
    yield* excerptOf(
      store,
      session,
      (record) => record.time <= (moment?.time ?? Infinity) && (isWhole || isCited(record)),
    );
  }
}

function* passagesIn(store: Store, { id }: Session): Generator<Unpacked> {
  for (const seq of passagesOf(store, id)) {
    const passage = eventAt(store, seq);
    if (passage?.kind === 'passage') yield { ...passage, records: unpack(passage) };
  }
}

/** Where the messages that a compaction carried over begin. */
function carriedIn(store: Store, { id }: Session): string[] {
  return store
    .all<{ seq: number; record: string }>(
      'SELECT seq, record FROM compactions WHERE session = ?',
      id,
    )
    .map(({ seq, record }) => recordAt(store, seq, record))
    .flatMap((record) => (record?.kind === 'compaction' && record.carriedFrom) || []);
}

function excerptOf(
  store: Store,
  session: Session,
  isWanted: (record: SessionRecord) => boolean,
): Unpacked[] {
  const passages = Array.from(passagesIn(store, session), (passage) => ({
    ...passage,
    records: passage.records.filter(isWanted),
  })).filter(({ records }) => records.length > 0);
  const size = passages.reduce((sum, { records }) => sum + records.length, 0);
  // An excerpt that is passed on whole keeps its ids, or it would multiply with each exchange.
  if (size === session.excerpt) return passages;
  return passages.map((passage) => ({
    ...passage,
    id: eventId(passage.time, 'excerpt', passage.id, size),
    excerpt: size,
  }));
}
