/** Packs a session's records into ledger events, and unpacks them. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { eventId, idOf } from '../ledger/ids.ts';
import { eventAt } from '../ledger/read.ts';
import type { Passage } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import type { SessionRecord } from './records.ts';

/** Small enough to unpack on a click, and to append well within the write lock's 50 ms. */
const PASSAGE_CHARACTERS = 128 * 1024;
export const PASSAGE_RECORDS = 512;
/** The fastest level that still shrinks a conversation to under a third. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } };

/** What was just packed is indexed next, and need not be unpacked for that. */
const unpacked = new WeakMap<Passage, SessionRecord[]>();

export function sessionIdOf(harness: string, nativeId: string): string {
  return idOf('session', harness, nativeId);
}

/** Gives one passage even for no records, so that a session that cannot be read still shows. */
export function pack(
  session: Pick<Passage, 'scope' | 'harness' | 'facts' | 'start' | 'time'>,
  records: SessionRecord[],
): Passage[] {
  const passages: Passage[] = [];
  let next = 0;
  do {
    const first = next;
    const lines: string[] = [];
    let size = 0;
    while (next < records.length && size < PASSAGE_CHARACTERS && lines.length < PASSAGE_RECORDS) {
      const line = JSON.stringify(records[next++]);
      lines.push(line);
      size += line.length;
    }
    const own = records.slice(first, next);
    const time = own[0]?.time ?? session.time;
    const key = own.length > 0 ? own.map(({ id }) => id) : [JSON.stringify(session.facts)];
    const passage: Passage = {
      ...session,
      kind: 'passage',
      id: eventId(time, session.harness, session.facts.nativeId, ...key),
      time,
      start: session.start + first,
      records: brotliCompressSync(`[${lines.join()}]`, QUALITY).toString('base64'),
    };
    unpacked.set(passage, own);
    passages.push(passage);
  } while (next < records.length);
  return passages;
}

export function unpack(passage: Passage): SessionRecord[] {
  const read = (): string =>
    brotliDecompressSync(Buffer.from(passage.records, 'base64')).toString();
  return unpacked.get(passage) ?? (JSON.parse(read()) as SessionRecord[]);
}

/** The records of the passage at this place in the ledger: none, if it was erased. */
export function recordsAt(store: Store, seq: number): SessionRecord[] {
  const event = eventAt(store, seq);
  return event?.kind === 'passage' ? unpack(event) : [];
}

export function passagesOf(store: Store, session: string, after = 0): number[] {
  return store.column<number>(
    'SELECT seq FROM passages WHERE session = ? AND seq > ? ORDER BY start, seq',
    session,
    after,
  );
}
